test_sources += files('corpus_test.cpp', 'targets.cpp')

# tools/fuzz builds it with clang, and with libFuzzer's counters in every file.
executable('exactinfo-fuzzer', 'fuzzer.cpp', 'targets.cpp', '../support/temp_folder.cpp',
  cpp_args: source_argument, link_args: '-fsanitize=fuzzer', dependencies: exactinfo_dep,
  build_by_default: false)
