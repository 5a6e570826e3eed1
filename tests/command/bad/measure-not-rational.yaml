# line 4: no rational value
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: {row: sqrt(g)}
