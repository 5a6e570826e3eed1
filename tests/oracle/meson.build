test_sources += files(
  'agreement_test.cpp',
  'case_text.cpp',
  'complexity.cpp',
  'corners.cpp',
  'expectation.cpp',
  'known_values_test.cpp',
  'latents.cpp',
  'precise.cpp',
  'random_problem.cpp',
  'triple.cpp',
)
