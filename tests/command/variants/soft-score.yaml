title: The gaps enter the score undivided
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
q: [[[9/10, 1/10], [1/5, 4/5]], [[2/3, 1/3], [1/4, 3/4]]]
r: [[1/2, 1/2], [1/4, 3/4]]
g: {weights: [[[4, 1], [1, 2]], [[3, 1], [1, 7]]], cost: 3}
beta: 3/10
lambda: 1/100
claims:
  right: loss == H(Y|X) - (1 - beta)*(I(Y;Z|X) - alpha*cost - (dec_gap + beta*prior_gap)/(1 - beta))
  wrong: loss == H(Y|X) - (1 - beta)*(I(Y;Z|X) - alpha*cost - (dec_gap + beta*prior_gap))
