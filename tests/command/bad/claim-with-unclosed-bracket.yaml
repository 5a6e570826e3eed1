# line 5: )|bracket|parenthes
p: [[1/2, 1/2]]
strategy: [0, 1]
claims:
  - 1 < log(2
