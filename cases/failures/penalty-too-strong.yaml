title: A dear penalty makes a cheaper latent win
p:
  - [1/6, 1/6, 1/2, 1/6]
  - [1/3, 1/3, 1/6, 1/6]
strategy: [0, 0, 1, 1]
complexity: graph-tv
alpha: 1
expect:
  causes: [penalty-too-strong]
  alpha > alpha_plus: true
