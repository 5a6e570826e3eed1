# Written by generate.py. A trace that fits two strategies is labelled with the one
# likelier to produce it on that problem, and on a tie with the first in K.
title: Summing a list
inputs: [3+7+10+4, 5+10+2+8, 4+6+9+1, 2+5+6]
outputs: [nn-sn, sn, nn-ns, ns, nn-ss, ss]
K: [left, right, pairwise]
p:
  - [1/3, 1/6, 1/9, 1/18, 2/9, 1/9]
  - [1/9, 1/18, 1/3, 1/6, 2/9, 1/9]
  - [4/21, 2/21, 4/21, 2/21, 2/7, 1/7]
  - [4/9, 2/9, 2/9, 1/9, 0, 0]
strategy:
  - [left, left, right, right, pairwise, pairwise]
  - [left, left, right, right, pairwise, pairwise]
  - [left, left, right, right, pairwise, pairwise]
  - [left, left, right, right, left, left]
complexity: graph-tv
beta: 1/2
alpha: 1/4
eta: 1/20
expect:
  causes: []
  margin: ~0.24623
  alpha_minus: ~0.02803
  sample_bound: 21238
