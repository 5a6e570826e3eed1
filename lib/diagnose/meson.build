diagnose_sources = files(
  'diagnosis.cpp',
  'encoder_causes.cpp',
  'float_causes.cpp',
  'float_faults.cpp',
  'latent_causes.cpp',
)
