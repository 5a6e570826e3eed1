test_sources += files(
  'bad_input_test.cpp',
  'baseline_test.cpp',
  'check_test.cpp',
  'eval_test.cpp',
  'limits_test.cpp',
  'statements_test.cpp',
  'verify_test.cpp',
)
