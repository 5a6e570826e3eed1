if not get_option('tests').enabled()
  subdir_done()
endif

source_argument = '-DEXACTINFO_SOURCE_DIR="@0@"'.format(meson.project_source_root())
test_dep = declare_dependency(
  compile_args: [
    '-DBOOST_TEST_DYN_LINK',
    '-DEXACTINFO_COMMAND="@0@"'.format(command.full_path()),
    '-DEXACTINFO_CHECKER="@0@"'.format(checker.full_path()),
    source_argument,
  ],
  dependencies: [
    exactinfo_dep,
    dependency('boost', modules: ['unit_test_framework'], include_type: 'system'),
    dependency('nlohmann_json'),
    dependency('libzip'),
    dependency('pugixml'),
  ])

# A library for each folder, so that a unity build never joins the oracle to the code it tests.
test_parts = []
foreach folder : ['support', 'unit', 'oracle', 'command', 'docs', 'fuzz']
  test_sources = []
  subdir(folder)
  test_parts += static_library(folder, test_sources,
    override_options: ['optimization=1'], dependencies: test_dep)
endforeach

tests = executable('exactinfo-tests', 'main.cpp', link_whole: test_parts,
  override_options: ['optimization=1'], dependencies: test_dep)
test('all', tests, depends: [command, checker], timeout: 1200)
