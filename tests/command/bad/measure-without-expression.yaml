# line 4: give its expression
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: row
