# line 2: ragged|entries|length
p: [[1/2, 1/2], [1/3, 1/3, 1/3]]
strategy: [0, 1]
