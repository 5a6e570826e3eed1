# line 4: input|shape|row
p: [[1/2, 1/2]]
strategy: [0, 1]
r: [[1/2, 1/2], [1/2, 1/2]]
