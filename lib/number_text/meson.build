number_text_sources = files(
  'decimal.cpp',
  'exact_text.cpp',
)
