# line 4: built-in quantity
p: [[1/2, 1/2]]
strategy: [0, 1]
params: {rate: 1}
