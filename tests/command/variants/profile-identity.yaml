title: The profiled cost enters the score undivided
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {soft: [[[3/4, 1/4], [1/4, 3/4]]]}
beta: 1/2
claims:
  right: profiled_loss == H(Y|X) - (1 - beta)*(I(Y;Z|X) - profiled_cost/(1 - beta))
  wrong: profiled_loss == H(Y|X) - (1 - beta)*(I(Y;Z|X) - profiled_cost)
