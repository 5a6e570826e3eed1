title: The bound has Gamma in place of its square
p: [[1/4, 3/4]]
strategy: [0, 1]
complexity: modules
lambda: 1/2
eta: 1/1000
samples: 330
claims:
  right: failure_probability <= chernoff_bound
  wrong: samples >= 8*(ln(3)/2)^2*ln(4/eta)/Gamma => failure_probability <= eta
