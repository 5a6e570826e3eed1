# line 4: zero|1/0
p: [[1/2, 1/2]]
strategy: [0, 1]
beta: 1/0
