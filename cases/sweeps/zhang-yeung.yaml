# Z. Zhang and R. W. Yeung, IEEE Transactions on Information Theory 44(4), 1998.
title: An inequality that does not follow from submodularity, and still holds
variables: [{A: 2}, {B: 2}, {C: 2}, {D: 2}]
sweep: {over: [joint], denominator: 4}
claims:
  zhang-yeung: 2*I(C;D) <= I(A;B) + I(A;C,D) + 3*I(C;D|A) + I(C;D|B)
expect:
  instances: 3876
  zhang-yeung: holds
