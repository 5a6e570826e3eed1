title: One information accounts for the difference of the distances
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
q: [[[1, 0], [1, 0], [0, 1], [0, 1]], [[0, 1], [0, 1], [1, 0], [1, 0]]]
claims:
  right: d_strong - d_weak == I(Z;X|S) + I(S;X|Z)
  wrong: d_strong - d_weak == I(Z;X|S)
