output_sources = files(
  'file_writer.cpp',
  'json_writer.cpp',
  'tree_difference.cpp',
)
