title: A positive margin makes every empirical minimiser good, whatever the deviation
p: [[1/4, 3/4]]
strategy: [0, 1]
complexity: modules
lambda: 1/2
samples: 2
claims:
  right: Gamma > 0 => failure_probability < 1
  wrong: Gamma > 0 => failure_probability == 0
