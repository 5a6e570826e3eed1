# line 5: probability 0
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
observed: [[1, 1, 1]]
