title: The statements about a triple, on every small one
inputs: 2
outputs: 2
K: 2
beta: [0, 1/2, 2]
lambda: 1/3
complexity: graph-tv
sweep: {over: {p: 2, q: 2, r: 2, g: 1}}
strategy: [0, 1]
check: [induced-law, elbo-decomposition, soft-score, gap-zero, max-info, marginal-fidelity,
        distance-order, distance-zero]
expect:
  induced-law: holds
  elbo-decomposition: holds
  soft-score: holds
  gap-zero: holds
  max-info: holds
  marginal-fidelity: holds
  distance-order: holds
  distance-zero: holds
