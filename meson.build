project('exactinfo', 'cpp',
  version: '0.1.0',
  meson_version: '>= 0.61',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2'])

# The double-double error bounds count every rounding, so the compiler may not fuse a*b + c.
add_project_arguments('-ffp-contract=off', language: 'cpp')

root = include_directories('.')
boost = dependency('boost', version: '>= 1.74', include_type: 'system')
fmt = dependency('fmt', version: '>= 8')
common = [boost, fmt, dependency('threads')]

subdir('lib')
subdir('cli')
subdir('tests')
subdir('bench')
