title: The profiled statements, over hard encoders
inputs: 2
outputs: 2
K: 2
encoders: hard
routers: {free: r}
decoders: {free: g}
induced_pairs: {strategy: 1}
beta: [0, 1/2]
lambda: [1/20, 1/2]
delta: 1/2
distance: [weak, strong]
sweep: {over: [p, strategy, r, g], denominator: 4, random: 250, seed: 1}
check: [profile-identity, profiled-recovery, fidelity-limit, zero-gap]
expect:
  profile-identity: holds
  profiled-recovery: holds
  fidelity-limit: holds
  zero-gap: holds
