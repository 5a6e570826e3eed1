prove_sources = files(
  'encoders/encoder_search.cpp',
  'encoders/float.cpp',
  'encoders/hard_rounding.cpp',
  'encoders/pair_solver.cpp',
  'latents/descent.cpp',
  'latents/latent_search.cpp',
  'latents/planner.cpp',
  'latents/relaxation.cpp',
  'latents/rivals.cpp',
  'search_prover.cpp',
  'sweep/fewer_symbols.cpp',
  'sweep/shrink.cpp',
)
