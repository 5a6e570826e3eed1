model_sources = files(
  'graph.cpp',
  'latent.cpp',
  'table.cpp',
)
