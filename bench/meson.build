# Our side and the compiled peers, all with the project's compiler flags. bench/run drives them.
if not get_option('bench').enabled()
  subdir_done()
endif

bench_compiler = meson.get_compiler('cpp')
bench_common = declare_dependency(
  include_directories: include_directories('..'),
  dependencies: [dependency('nlohmann_json'), dependency('fmt')])

# Arb and Calcium are part of FLINT from its version 3.
flint_libraries = ['flint', 'mpfr', 'gmp']
if not bench_compiler.has_header('flint/arb.h')
  flint_libraries = ['calcium', 'flint-arb'] + flint_libraries
endif
flint_peer = [bench_common]
foreach name : flint_libraries
  flint_peer += bench_compiler.find_library(name)
endforeach

executable('ours', 'ours.cpp', dependencies: exactinfo_dep)
executable('kernels', 'kernels.cpp', dependencies: exactinfo_dep)
executable('arb-elbo', 'peers/arb_elbo.cpp', dependencies: flint_peer)
executable('arb-rows', 'peers/arb_rows.cpp', dependencies: flint_peer)
executable('arb-sweep', 'peers/arb_sweep.cpp', dependencies: flint_peer)
executable('calcium-elbo', 'peers/calcium_elbo.cpp', dependencies: flint_peer)
executable('plain-loop', 'peers/plain_loop.cpp', dependencies: bench_common)
