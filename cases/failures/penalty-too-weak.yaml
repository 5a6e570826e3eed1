title: A cheap penalty lets the latent act as a random seed
p:
  - [1/6, 1/6, 1/2, 1/6]
  - [1/3, 1/3, 1/6, 1/6]
strategy: [0, 0, 1, 1]
complexity: graph-tv
alpha: 1/50
expect:
  causes: [penalty-too-weak]
  alpha < alpha_minus: true
