title: The best bad latent, here the constant one, loses by the margin itself
p: [[1/2, 1/2]]
strategy: [0, 1]
complexity: norm
beta: 1/2
lambda: 1/8
q: [[[1, 0], [1, 0]]]
claims:
  right: loss - (H(Y|X) - (1 - beta)*I_star + lambda*C_star) == (1 - beta)*margin
  wrong: loss - (H(Y|X) - (1 - beta)*I_star + lambda*C_star) == margin
