title: One live input is enough
p: [[1/2, 1/2]]
strategy: [0, 1]
complexity: norm
beta: 1/2
lambda: 1/8
claims:
  right: margin == log(2) - 3/8
  wrong: margin <= 0
