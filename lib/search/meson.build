search_sources = files(
  'encoder_search.cpp',
  'hard_rounding.cpp',
  'pair_solver.cpp',
  'rivals.cpp',
)
