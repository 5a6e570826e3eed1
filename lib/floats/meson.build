floats_sources = files(
  'arrays.cpp',
  'batch_elbo.cpp',
  'distances.cpp',
  'estimate.cpp',
  'example_elbo.cpp',
  'exact_row.cpp',
  'float_row.cpp',
  'hard_inputs.cpp',
  'mutual_information.cpp',
  'quick_example.cpp',
  'quick_log.cpp',
  'row_cursor.cpp',
  'row_sums_portable.cpp',
  'shares.cpp',
  'vector_target.cpp',
)

# Only these may use instructions that a processor might lack. vector_target.cpp chooses among them.
vector_kernels = []
if host_machine.cpu_family() == 'x86_64'
  # With generic tuning g++ copies AVX2 vectors in halves, which nearly doubles the time. Tuning
  # adds no instructions.
  foreach target, flags : {
    'avx2': ['-mavx2', '-mfma', '-mtune=icelake-server'],
    'avx512': ['-mavx512f', '-mavx512dq'],
  }
    vector_kernels += static_library('exactinfo-' + target, 'row_sums_@0@.cpp'.format(target),
      cpp_args: flags, dependencies: common, pic: for_python)
  endforeach
endif
