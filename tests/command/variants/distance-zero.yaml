title: A permutation per input makes the strong distance zero
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
q: [[[1, 0], [1, 0], [0, 1], [0, 1]], [[0, 1], [0, 1], [1, 0], [1, 0]]]
claims:
  right: d_weak == 0 and d_strong > 0
  wrong: d_weak == 0 => d_strong == 0
