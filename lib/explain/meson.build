explain_sources = files(
  'conclusions.cpp',
  'exhibit.cpp',
  'finding.cpp',
  'frontier.cpp',
  'lambda_path.cpp',
)
