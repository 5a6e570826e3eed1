# line 5: beta
p: [[1/2, 1/2]]
strategy: [0, 1]
beta: 1/2
beta: 1/3
