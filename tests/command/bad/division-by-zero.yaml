# line 2: zero|1/0
p: [[1/0, 1/2]]
strategy: [0, 1]
