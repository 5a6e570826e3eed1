search_sources = files(
  'descent.cpp',
  'encoder_search.cpp',
  'fewer_symbols.cpp',
  'hard_rounding.cpp',
  'pair_solver.cpp',
  'planner.cpp',
  'relaxation.cpp',
  'rivals.cpp',
  'shrink.cpp',
)
