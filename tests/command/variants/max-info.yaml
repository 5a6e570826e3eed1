title: The bound may take its minimum after the mean over inputs, and is attained
p: [[1/4, 1/4, 1/4, 1/4], [1, 0, 0, 0]]
strategy: [0, 0, 1, 1]
claims:
  right: I(Y;Z|X) == min(log(2), log(4))/2 + min(log(2), 0)/2
  wrong: I(Y;Z|X) == min(log(2), H(Y|X))
