title: A sample on which the strategy wins has a deviation below Gamma/2
# More of the rare output only makes the constant latent worse.
p: [[1/4, 3/4]]
strategy: [0, 1]
complexity: modules
lambda: 1/2
observed: [[1, 1]]
claims:
  right: deviation == ln(3)/4
  wrong: deviation < Gamma/2
