# line 2: 1 2|number
p: {weights: [[1 2, 3]]}
strategy: [0, 1]
