# line 5: 3 counts
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
observed: [[1, 1]]
