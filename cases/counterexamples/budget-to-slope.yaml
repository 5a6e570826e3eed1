title: A budget can work where no slope does
p: [[1/2, 1/4, 1/4]]
strategy: [0, 1, 0]
latents:
  reference: {labels: [0, 1, 0], cost: 5}
  constant: {labels: [0, 0, 0], cost: 0}
  balanced: {labels: [0, 1, 1], cost: 6}
claims:
  some-slope: C_star < B_bad => alpha_minus < alpha_plus
expect:
  some-slope: refuted
