# line 2: empty|entries|at least
p: []
strategy: [0, 1]
