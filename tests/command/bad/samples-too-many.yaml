# line 5: 1000000000000
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
samples: 1000000000001
