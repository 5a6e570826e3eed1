title: The statements about samples, over hard latents
inputs: 2
outputs: 3
strategy: [0, 1, 1]
mu: [1/3, 2/3]
complexity: [graph-tv, graph-l2]
beta: [0, 1/2]
lambda: 1/4
eta: 1e-6
samples: 3
sweep: {over: [p], denominator: 12, random: 12, seed: 1}
check: [uniform-deviation, sample-bound, class-bounds]
claims:
  below-chernoff: Gamma > 0 => failure_probability <= chernoff_bound
expect:
  uniform-deviation: holds
  sample-bound: holds
  class-bounds: holds
  below-chernoff: holds
