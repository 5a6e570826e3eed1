report_sources = files(
  'bar_figures.cpp',
  'curve.cpp',
  'drawing.cpp',
  'failure_figure.cpp',
  'gaps_figure.cpp',
  'latent_figures.cpp',
  'page.cpp',
  'plot.cpp',
  'profiled_figure.cpp',
  'rival_figure.cpp',
  'value_tables.cpp',
)
