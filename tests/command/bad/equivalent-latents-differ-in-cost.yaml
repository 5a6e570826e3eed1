# line 4: cost
p: [[1/2, 1/2]]
strategy: [0, 1]
latents: {a: {labels: [[0, 1]], cost: 1}, b: {labels: [[1, 0]], cost: 2}}
