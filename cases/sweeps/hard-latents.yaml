title: The statements about hard latents, under each measure
inputs: 2
outputs: 3
K: 2
complexity: [graph-tv, graph-l2, router-tv, modules, mdl, norm]
beta: [1/2, 1]
lambda: [1/100, 1/4]
sweep: {over: [mu, p, strategy], denominator: 6, random: 100, seed: 1}
check: [hard-factorization, hard-elbo, relabel-invariance, budget-interval, penalized-recovery,
        slope-interval, hard-elbo-recovery, weak-only]
claims:
  # The margin again, without the walker.
  margin-is-attained: >-
    margin < inf => exists phi in bad: J(phi) == I_star - alpha*C_star - margin
expect:
  hard-factorization: holds
  hard-elbo: holds
  relabel-invariance: holds
  budget-interval: holds
  penalized-recovery: holds
  slope-interval: holds
  hard-elbo-recovery: holds
  weak-only: holds
  margin-is-attained: holds
  # There is no margin at beta = 1.
  margin-is-attained.undefined: 1200
