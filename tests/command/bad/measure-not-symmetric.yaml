# line 4: exchanged
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: {edge: g - h}
