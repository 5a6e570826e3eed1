# line 4: range|label
K: 2
p: [[1/2, 1/2]]
strategy: [0, 2]
