# Written by generate.py. A trace that fits two strategies is labelled with the one
# likelier to produce it on that problem, and on a tie with the first in K.
title: Solving ax + b = c
inputs: [2x+4=10, 3x+1=7, 4x+2=5, 1x+5=8]
outputs: [sub-div, sub-div-check, div-sub, div-sub-check, sub, sub-check]
K: [subtract-first, divide-first]
p:
  - [3/8, 1/8, 3/8, 1/8, 0, 0]
  - [9/16, 3/16, 3/16, 1/16, 0, 0]
  - [3/8, 1/8, 3/8, 1/8, 0, 0]
  - [0, 0, 0, 0, 3/4, 1/4]
strategy:
  - [subtract-first, subtract-first, divide-first, divide-first, subtract-first, subtract-first]
  - [subtract-first, subtract-first, divide-first, divide-first, subtract-first, subtract-first]
  - [subtract-first, subtract-first, divide-first, divide-first, subtract-first, subtract-first]
  - [subtract-first, subtract-first, subtract-first, subtract-first, subtract-first, subtract-first]
complexity: graph-tv
beta: 1/2
alpha: 1/4
eta: 1/20
expect:
  causes: [penalty-too-strong, wrong-bias, labels-not-aligned]
  margin: ~-0.13784
  C_star: 3
  B_bad: 3
