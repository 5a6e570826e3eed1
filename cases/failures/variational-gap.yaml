title: The only decoder is too blunt for the strategy
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders:
  uniform: [[[1/2, 1/2], [1/2, 1/2]]]
routers: {fair: [[1/2, 1/2]]}
decoders: {blunt: [[[3/5, 2/5], [2/5, 3/5]]]}
beta: 1/2
delta: 1/2
expect:
  causes: [variational-gap]
  profiled-recovery: vacuous
