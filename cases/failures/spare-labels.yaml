title: A third label lets the latent split one of the strategy's two
p: [[1/2, 1/4, 1/4]]
strategy: [0, 1, 1]
K: 3
complexity: modules
alpha: 1/10
expect:
  causes: [penalty-too-weak, spare-labels]
  margin: 1/10 - log(2)/2
