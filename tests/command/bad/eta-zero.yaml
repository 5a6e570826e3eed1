# line 5: between 0 and 1
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
eta: 0
