title: A margin of zero is enough
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
q: [[[1, 0], [1, 0], [0, 1], [0, 1]], [[0, 1], [0, 1], [1, 0], [1, 0]]]
complexity: norm
alpha: 1/3
claims:
  right: margin <= 0 or I(Y;Z|X) - alpha*cost < I_star - alpha*C_star or d_strong == 0
  wrong: margin < 0 or I(Y;Z|X) - alpha*cost < I_star - alpha*C_star or d_strong == 0
