test_sources += files(
  'bad_input_test.cpp',
  'baseline_test.cpp',
  'check_test.cpp',
  'classes_test.cpp',
  'encoder_evidence_test.cpp',
  'eval_test.cpp',
  'limits_test.cpp',
  'params_test.cpp',
  'profiled_test.cpp',
  'quantifiers_test.cpp',
  'ranks_test.cpp',
  'resume_test.cpp',
  'shards_test.cpp',
  'statements_test.cpp',
  'sweep_evidence_test.cpp',
  'sweep_test.cpp',
  'user_measure_test.cpp',
  'verify_test.cpp',
)

configure_file(output: 'build_features.hpp', configuration: {'COMMAND_HAS_MPI': mpi.found().to_int()})
