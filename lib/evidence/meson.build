evidence_sources = files(
  'finding.cpp',
)
