# line 4: lambda|negative
p: [[1/2, 1/2]]
strategy: [0, 1]
lambda: -1
