# line 4: lambda
p: [[1/2, 1/2]]
strategy: [0, 1]
lamda: 1/8
