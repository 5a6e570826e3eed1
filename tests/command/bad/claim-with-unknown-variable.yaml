# line 5: W
p: [[1/2, 1/2]]
strategy: [0, 1]
claims:
  - H(W) >= 0
