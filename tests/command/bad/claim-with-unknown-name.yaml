# line 5: dec_gaps
p: [[1/2, 1/2]]
strategy: [0, 1]
claims:
  - dec_gaps >= 0
