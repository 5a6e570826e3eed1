# line 5: one instance
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
observed: [[1, 1, 0]]
K: 2
sweep: {over: [q], denominator: 2}
