model_sources = files(
  'cache_keys.cpp',
  'case_keys.cpp',
  'classes.cpp',
  'family.cpp',
  'family_cursor.cpp',
  'graph.cpp',
  'instance.cpp',
  'latent.cpp',
  'random_row.cpp',
  'table.cpp',
  'well_formed.cpp',
)
