title: The deviation is at most s times the total variation distance, here 1/4
p: [[1/4, 3/4]]
strategy: [0, 1]
complexity: modules
lambda: 1/2
eta: 1/10
samples: 2
observed: [[1, 1]]
claims:
  right: deviation <= 2*(ln(3)/2)*(1/4)
  wrong: deviation <= (ln(3)/2)*(1/4)
