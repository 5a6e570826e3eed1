project('exactinfo', 'cpp',
  version: '0.3.0',
  meson_version: '>= 0.61',
  # Most of a file's time goes to the standard headers, so files are compiled a dozen at a time.
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2', 'b_staticpic=false',
    'unity=on', 'unity_size=12'])

# The double-double error bounds count every rounding, so the compiler may not fuse a*b + c.
add_project_arguments('-ffp-contract=off', language: 'cpp')

# g++ 12 raises these falsely inside std::string and fmt.
compiler = meson.get_compiler('cpp')
if compiler.get_id() == 'gcc' and compiler.version().version_compare('< 13')
  add_project_arguments('-Wno-restrict', '-Wno-stringop-overflow', '-Wno-array-bounds',
    language: 'cpp')
endif

# clang 19 blames the caller for a deprecated function that libstdc++ 12 uses inside stable_sort.
stable_sort = '''#include <algorithm>
void sort(int* first, int* last) { std::stable_sort(first, last); }'''
if not compiler.compiles(stable_sort, args: ['-std=c++20', '-Werror=deprecated-declarations'],
  name: 'stable_sort without a warning')
  add_project_arguments('-Wno-deprecated-declarations', language: 'cpp')
endif

# g++ takes a file that a unity build includes for a header, and warns of its private types.
if compiler.get_id() == 'gcc'
  add_project_arguments('-Wno-subobject-linkage', language: 'cpp')
endif

# The Python module is a shared object, and holds the libraries. Their calls stay direct.
for_python = get_option('python').enabled()
if for_python
  add_project_arguments('-fvisibility=hidden', language: 'cpp')
endif
version_argument = '-DEXACTINFO_VERSION="@0@"'.format(meson.project_version())

common = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: [
    dependency('boost', version: '>= 1.74', include_type: 'system'),
    dependency('fmt', version: '>= 8'),
    dependency('mpfr', version: '>= 4'),
    dependency('gmp'),
    dependency('threads'),
  ])

foreach folder : ['base', 'number', 'formula', 'model', 'information', 'document', 'number_text',
  'output', 'resources', 'prove', 'explain', 'diagnose', 'case', 'table_file', 'present', 'report', 'engine']
  subdir('lib' / folder)
endforeach
subdir('lib/floats')
subdir('verifiers')
subdir('cli')

sdk = get_option('sdk')

# g++ lets inlining grow a unit by only a share, which a unity build uses up before the hot loops.
inline_freely = compiler.get_id() == 'gcc' ? ['--param=inline-unit-growth=200'] : []

# The trusted code. exactinfo-check links these two alone, so they can call nothing else.
core = static_library('exactinfo-core',
  base_sources, number_sources, formula_sources, model_sources, information_sources,
  document_sources,
  cpp_args: inline_freely,
  dependencies: [common, dependency('nlohmann_json')], pic: for_python, install: sdk)
verifiers = static_library('exactinfo-verifiers', verifiers_sources, cpp_args: inline_freely,
  link_with: core, dependencies: common, pic: for_python, install: sdk)
checker = executable('exactinfo-check', 'checker/main.cpp',
  link_whole: [verifiers, core], dependencies: common, install: true)

prove = static_library('exactinfo-prove', resources_sources, prove_sources,
  link_with: verifiers, dependencies: common, pic: for_python, install: sdk)
floats = static_library('exactinfo-floats', floats_sources,
  link_with: core, link_whole: vector_kernels, dependencies: common, pic: for_python, install: sdk)
# Reading, wording and the command line have no hot loops, and compile faster with less optimisation.
lightly = get_option('optimization') in ['2', '3'] ? ['optimization=1'] : []
engine = static_library('exactinfo-engine',
  number_text_sources, case_sources, table_file_sources, explain_sources, diagnose_sources,
  output_sources, present_sources, report_sources, engine_sources,
  link_with: [prove, floats],
  override_options: lightly,
  pic: for_python,
  install: sdk,
  dependencies: [common, dependency('yaml-0.1'), dependency('nlohmann_json'), dependency('libzip'),
    dependency('pugixml'), dependency('libutf8proc'),
    compiler.find_library('csv', has_headers: 'csv.h')])
exactinfo_dep = declare_dependency(link_with: engine, dependencies: common)

if sdk
  install_headers('exactinfo.hpp', subdir: 'exactinfo')
  meson.add_install_script('tools/install_headers.sh', get_option('includedir') / 'exactinfo',
    install_tag: 'devel')
  # Named one by one, since Meson would pass on -isystem/usr/include, which hides the C headers.
  import('pkgconfig').generate(
    libraries: ['-L${libdir}', '-lexactinfo-engine', '-lexactinfo-prove', '-lexactinfo-verifiers',
      '-lexactinfo-floats', '-lexactinfo-core', '-lcsv', '-pthread'],
    requires: ['fmt', 'mpfr', 'gmp', 'yaml-0.1', 'libzip', 'pugixml', 'libutf8proc'],
    name: 'exactinfo',
    description: 'Proofs about entropies, ELBO losses and recovery margins',
    subdirs: 'exactinfo',
    extra_cflags: '-ffp-contract=off')
endif

mpi = dependency('mpi', language: 'cpp', required: get_option('mpi'), include_type: 'system')
command = executable('exactinfo', cli_sources,
  cpp_args: [version_argument]
    + (mpi.found() ? ['-DEXACTINFO_WITH_MPI', '-DOMPI_SKIP_MPICXX'] : []),
  dependencies: [exactinfo_dep, dependency('CLI11'), mpi],
  override_options: lightly,
  install: true)

subdir('python')
subdir('tests')
subdir('bench')
