# line 4: beta|negative
p: [[1/2, 1/2]]
strategy: [0, 1]
beta: -1/2
