model_sources = files(
  'classes.cpp',
  'family.cpp',
  'family_cursor.cpp',
  'graph.cpp',
  'latent.cpp',
  'random_row.cpp',
  'stamps.cpp',
  'table.cpp',
)
