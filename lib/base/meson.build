base_sources = files(
  'cancellation.cpp',
  'control.cpp',
  'error.cpp',
)
