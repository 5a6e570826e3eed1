# line 3: range|label|negative
p: [[1/2, 1/2]]
strategy: [0, -1]
