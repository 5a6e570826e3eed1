if not get_option('tests').enabled()
  subdir_done()
endif

source_argument = '-DEXACTINFO_SOURCE_DIR="@0@"'.format(meson.project_source_root())
test_sources = files('main.cpp')
subdir('support')
subdir('unit')
subdir('oracle')
subdir('command')
subdir('docs')
subdir('fuzz')

tests = executable('exactinfo-tests', test_sources,
  cpp_args: [
    '-DBOOST_TEST_DYN_LINK',
    '-DEXACTINFO_COMMAND="@0@"'.format(command.full_path()),
    source_argument,
  ],
  override_options: ['optimization=1'],
  dependencies: [
    exactinfo_dep,
    dependency('boost', modules: ['unit_test_framework'], include_type: 'system'),
    dependency('nlohmann_json'),
    dependency('libzip'),
    dependency('pugixml'),
  ])
test('all', tests, depends: command, timeout: 1200)
