# line 5: whole|negative
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
observed: [[2, -1, 0]]
