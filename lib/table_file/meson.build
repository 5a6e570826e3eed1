table_file_sources = files(
  'array_file.cpp',
  'csv_layout.cpp',
  'csv_reader.cpp',
  'csv_sheet.cpp',
  'csv_table.cpp',
  'csv_totals.cpp',
  'label_join.cpp',
  'npy_format.cpp',
  'spelling.cpp',
  'stored_array.cpp',
  'table_files.cpp',
  'table_notes.cpp',
)
