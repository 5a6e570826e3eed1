# line 2: weights
p: {wieghts: [[1, 1]]}
strategy: [0, 1]
