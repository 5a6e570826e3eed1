title: The prior gap may be weighted by beta
p: [[1/2, 1/2]]
strategy: [0, 1]
r: [[1/4, 3/4]]
beta: 1/2
claims:
  right: marginal_kl <= dec_gap + prior_gap
  wrong: marginal_kl <= dec_gap + beta*prior_gap
