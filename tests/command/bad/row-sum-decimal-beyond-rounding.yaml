# line 2: sum
p: [[0.5, 0.499]]
strategy: [0, 1]
