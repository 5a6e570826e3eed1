title: The bound grows as 1/(1 - beta)^2, but that many samples are not necessary
p: [[1/3, 2/3]]
strategy: [0, 1]
complexity: graph-tv  # with one input, every cost is 0
beta: 9/10
eta: 1/10
samples: 1
claims:
  necessary: samples < 1/(1 - beta)^2 => failure_probability > 0
expect:
  failure_probability: 0
  sample_bound > 1/(1 - beta)^2: true
  necessary: refuted
