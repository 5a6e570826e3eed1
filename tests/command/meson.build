test_sources += files(
  'bad_input_test.cpp',
  'baseline_test.cpp',
  'check_test.cpp',
  'classes_test.cpp',
  'encoder_evidence_test.cpp',
  'eval_test.cpp',
  'limits_test.cpp',
  'profiled_test.cpp',
  'statements_test.cpp',
  'verify_test.cpp',
)
