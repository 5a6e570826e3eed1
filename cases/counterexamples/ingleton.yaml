title: Ingleton's inequality holds for ranks of subspaces, but not for entropies
variables: [{A: 2}, {B: 2}, {C: 2}, {D: 2}]
sweep: {over: [joint], denominator: 4}
claims:
  ingleton: I(A;B) <= I(A;B|C) + I(A;B|D) + I(C;D)
expect:
  instances: 3876
  ingleton: refuted
  ingleton.refuted: 16
