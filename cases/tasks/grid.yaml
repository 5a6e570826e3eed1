# Written by generate.py. A trace that fits two strategies is labelled with the one
# likelier to produce it on that problem, and on a tie with the first in K.
title: Walking across a grid
inputs: [2x2, 4x2, 2x3, 1x3]
outputs: [right-steps, right-strides, down-steps, down-strides, right-zigzag, down-zigzag]
K: [right-first, down-first, alternating]
p:
  - [1/5, 1/10, 1/5, 1/10, 1/5, 1/5]
  - [4/11, 2/11, 2/11, 1/11, 1/11, 1/11]
  - [4/19, 2/19, 6/19, 3/19, 2/19, 2/19]
  - [1/4, 1/16, 3/8, 3/16, 0, 1/8]
strategy:
  - [right-first, right-first, down-first, down-first, alternating, alternating]
  - [right-first, right-first, down-first, down-first, alternating, alternating]
  - [right-first, right-first, down-first, down-first, alternating, alternating]
  - [right-first, right-first, down-first, down-first, right-first, alternating]
complexity: graph-tv
beta: 1/2
alpha: 1/4
eta: 1/20
expect:
  causes: [penalty-too-strong, wrong-bias]
  margin: ~-0.19528
  C_star: 19/10
  B_bad: 77/45
