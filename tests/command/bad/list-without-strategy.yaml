# line 4: strategy
p: [[1/2, 1/2]]
strategy: [0, 1]
latents: {constant: {labels: [[0, 0]], cost: 0}}
