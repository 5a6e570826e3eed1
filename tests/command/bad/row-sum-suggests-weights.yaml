# line 2: weights
p: [[2, 3]]
strategy: [0, 1]
