# line 2: negative
p: {weights: [[3, -1]]}
strategy: [0, 1]
