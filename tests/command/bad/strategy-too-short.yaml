# line 3: output|entries|label
p: [[1/2, 1/4, 1/4]]
strategy: [0, 1]
