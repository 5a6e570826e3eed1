title: An exact decoder closes both gaps
p: [[1/2, 1/2]]
strategy: [0, 1]
r: [[1/4, 3/4]]
claims:
  right: dec_gap == 0 and prior_gap > 0
  wrong: dec_gap == 0 => prior_gap == 0
