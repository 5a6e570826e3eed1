title: Conditioning can raise mutual information
variables: [{A: 3}, {B: 3}, {C: 3}]
sweep: {over: [joint], denominator: 1000, random: 200, seed: 1}
claims:
  conditioning-lowers: I(A;B|C) <= I(A;B)
expect:
  conditioning-lowers: refuted
