title: KL divergence has no triangle inequality, even where it is finite
tables: {P: 3, Q: 3, R: 3}
sweep: {over: [P, Q, R], denominator: 6}
claims:
  triangle: KL(P||R) < inf => KL(P||R) <= KL(P||Q) + KL(Q||R)
expect:
  triangle: refuted
