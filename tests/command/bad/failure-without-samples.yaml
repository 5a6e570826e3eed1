# line 5: samples
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
claims: [failure_probability < 1]
