# line 2: sum
joint: [[1/2, 1/2], [1/2, 1/2]]
strategy: [0, 1]
