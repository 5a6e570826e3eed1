title: The statements about samples, over triples
p: [[1/2, 1/3, 1/6]]
strategy: [0, 1, 1]
K: 2
encoders: {free: q}
routers: {free: r}
decoders: {free: g, sharp: {weights: [[[18, 1, 1], [1, 12, 7]]], cost: 1}}
beta: [0, 1/2]
lambda: 1/20
delta: 1/2
eta: 1/10
samples: 3
sweep: {over: [q, r, g], denominator: 12, random: 60, seed: 1}
check: [uniform-deviation, sample-bound, class-bounds]
claims:
  below-chernoff: margin_strong > 0 => profiled_failure_probability <= profiled_chernoff_bound
expect:
  uniform-deviation: holds
  sample-bound: holds
  class-bounds: holds
  below-chernoff: holds
  # There is no margin where the strategy has no finite loss.
  below-chernoff.undefined: 8
