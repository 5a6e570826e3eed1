model_sources = files(
  'classes.cpp',
  'graph.cpp',
  'latent.cpp',
  'table.cpp',
)
