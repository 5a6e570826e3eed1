title: The slope of the score is lambda
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
complexity: graph-tv
beta: 1/2
lambda: 1/8
claims:
  right: loss == H(Y|X) - (1 - beta)*(I_star - alpha*C_star)
  wrong: loss == H(Y|X) - (1 - beta)*(I_star - lambda*C_star)
