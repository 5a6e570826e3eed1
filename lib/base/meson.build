base_sources = files(
  'control.cpp',
  'error.cpp',
)
