# line 4: negative
p: [[1/2, 1/2]]
strategy: [0, 1]
complexity: {norm: -1}
