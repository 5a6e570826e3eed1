search_sources = files(
  'rivals.cpp',
)
