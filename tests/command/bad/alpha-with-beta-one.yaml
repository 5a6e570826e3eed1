# line 4|5: beta
p: [[1/2, 1/2]]
strategy: [0, 1]
beta: 1
alpha: 1/2
