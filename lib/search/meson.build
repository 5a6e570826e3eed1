search_sources = files(
  'encoder_search.cpp',
  'fewer_symbols.cpp',
  'hard_rounding.cpp',
  'pair_solver.cpp',
  'rivals.cpp',
  'shrink.cpp',
)
