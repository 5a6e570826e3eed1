title: Each slope prefers the constant latent or the balanced one
p: [[1/2, 1/4, 1/4]]
strategy: [0, 1, 0]
latents:
  reference: {labels: [0, 1, 0], cost: 5}
  constant: {labels: [0, 0, 0], cost: 0}
  balanced: {labels: [0, 1, 1], cost: 6}
alpha: 1/10
expect:
  causes: [penalty-too-weak, below-frontier]
  budget-interval: holds
