title: The costs favour a bad latent that is just as informative
p: [[1/2, 1/4, 1/4]]
strategy: [0, 1, 0]
latents:
  reference: {labels: [0, 1, 0], cost: 1}
  mirror: {labels: [0, 0, 1], cost: 1}
alpha: 1/10
expect:
  causes: [wrong-bias]
  B_bad <= C_star: true
