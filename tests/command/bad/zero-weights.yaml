# line 2: zero|sum|positive
p: {weights: [[0, 0]]}
strategy: [0, 1]
