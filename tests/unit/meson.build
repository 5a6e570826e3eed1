test_sources += files(
  'enclosure_test.cpp',
  'float_test.cpp',
  'floats_test.cpp',
  'formula_test.cpp',
  'integer_test.cpp',
  'profiled_test.cpp',
  'real_test.cpp',
  'refutation_test.cpp',
  'shared_work_test.cpp',
  'statement_data_test.cpp',
  'steadiness_test.cpp',
  'walk_test.cpp',
)
