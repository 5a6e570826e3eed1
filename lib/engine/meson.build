engine_sources = files(
  'baseline.cpp',
  'catalogue.cpp',
  'check.cpp',
  'evaluate.cpp',
  'expectations.cpp',
  'grade.cpp',
  'report.cpp',
  'search_advisor.cpp',
  'shard_cover.cpp',
  'sweep.cpp',
  'team.cpp',
  'verify.cpp',
)
