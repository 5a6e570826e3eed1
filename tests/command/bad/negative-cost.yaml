# line 4: cost|negative
p: [[1/2, 1/2]]
strategy: [0, 1]
g: {weights: [[[1, 0], [0, 1]]], cost: -1}
