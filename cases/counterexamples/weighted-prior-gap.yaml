title: Marginal fidelity cannot weight the prior gap by beta
p: [[1/2, 1/2]]
strategy: [0, 1]
r: [[1/4, 3/4]]
beta: 1/2
claims:
  weighted: marginal_kl <= dec_gap + beta*prior_gap
expect:
  marginal_kl: ln(4/3)/2
  prior_gap: ln(4/3)/2
  weighted: refuted
