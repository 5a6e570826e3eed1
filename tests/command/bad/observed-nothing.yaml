# line 5: add up
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
observed: [[0, 0, 0]]
