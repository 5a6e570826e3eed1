# line 4: cannot be negative
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: {row: -g}
