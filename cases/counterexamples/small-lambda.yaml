title: However small lambda is, the best triple need not be faithful
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders:
  constant: [[[1, 0], [1, 0]]]
routers:
  even: [[1/2, 1/2]]
  first: [[1, 0]]
decoders:
  flat: [[[1/2, 1/2], [1/2, 1/2]]]
  leaky: [[[1, 0], [1/4, 3/4]]]
beta: 1/2
lambda: 0
claims:
  faithful: >-
    forall q in encoders: forall r in routers: forall g in decoders:
    loss[q, r, g] == min_loss => marginal_kl[q, r, g] == 0
expect:
  loss[strategy, even, leaky]: min_loss
  marginal_kl[strategy, even, leaky]: ln(16/15)/2
  faithful: refuted
