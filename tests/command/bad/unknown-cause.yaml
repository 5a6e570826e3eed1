# line 5: wrong-bias
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
expect: {causes: [wrong-bais]}
