title: Entropy is submodular
variables: [{A: 2}, {B: 2}, {C: 2}]
sweep: {over: [joint], denominator: 8}
claims:
  submodular: H(A,B,C) + H(C) <= H(A,C) + H(B,C)
expect:
  submodular: holds
