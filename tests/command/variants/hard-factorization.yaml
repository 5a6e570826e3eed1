title: The information of a hard latent is its unconditional entropy
p: [[1/6, 1/6, 1/2, 1/6], [1/3, 1/3, 1/6, 1/6]]
strategy: [0, 0, 1, 1]
complexity: graph-tv
beta: 1/2
lambda: 1/8
claims:
  right: I(Y;Z|X) == H(Z|X)
  wrong: I(Y;Z|X) == H(Z)
