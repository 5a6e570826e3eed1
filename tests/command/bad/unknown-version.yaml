# line 4: version
p: [[1/2, 1/2]]
strategy: [0, 1]
version: 2
