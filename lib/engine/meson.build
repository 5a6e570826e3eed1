engine_sources = files(
  'baseline.cpp',
  'catalogue.cpp',
  'check.cpp',
  'evaluate.cpp',
  'expectations.cpp',
  'grade.cpp',
  'search_advisor.cpp',
  'sweep.cpp',
  'team.cpp',
  'verify.cpp',
)
