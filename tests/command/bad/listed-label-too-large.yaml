# line 7: range|label
p: [[1/2, 1/2]]
strategy: [0, 1]
K: 2
latents:
  reference: {labels: [[0, 1]], cost: 1}
  other: {labels: [[0, 2]], cost: 0}
