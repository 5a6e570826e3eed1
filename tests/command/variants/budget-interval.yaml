title: The interval of budgets includes B_bad
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
q: [[[1, 0], [1, 0], [0, 1], [0, 1]], [[0, 1], [0, 1], [1, 0], [1, 0]]]
complexity: norm
alpha: 1/3
claims:
  right: cost >= B_bad or I(Y;Z|X) < I_star or d_strong == 0
  wrong: cost > B_bad or I(Y;Z|X) < I_star or d_strong == 0
