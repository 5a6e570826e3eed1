document_sources = files(
  'field.cpp',
  'files.cpp',
  'json.cpp',
  'tree.cpp',
)
