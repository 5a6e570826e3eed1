# line 4|5: alpha
p: [[1/2, 1/2]]
strategy: [0, 1]
lambda: 1/8
alpha: 1/2
beta: 1/2
