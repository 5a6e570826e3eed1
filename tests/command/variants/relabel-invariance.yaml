title: The cost too is unchanged by a permutation per input
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
q: [[[1, 0], [1, 0], [0, 1], [0, 1]], [[0, 1], [0, 1], [1, 0], [1, 0]]]
complexity: graph-tv
beta: 1/2
lambda: 1/8
claims:
  right: I(Y;Z|X) == I_star
  wrong: cost == C_star
