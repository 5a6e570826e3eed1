# line 5: whole
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
samples: 0
