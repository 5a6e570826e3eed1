title: The exact failure probability, on samples large enough that the Chernoff bound is below 1
outputs: 4
inputs: 1
strategy: [0, 0, 1, 1]
complexity: norm
beta: [0, 1/2]
lambda: 1/20
samples: 100
sweep: {over: [p], denominator: 8}
check: [penalized-recovery]
claims:
  below-chernoff: Gamma > 0 and chernoff_bound < 1 => failure_probability <= chernoff_bound
expect:
  below-chernoff: holds
