title: A positive margin makes the strategy itself a minimiser
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders: all
routers: {fair: [[1/2, 1/2]]}
decoders: {soft: [[[3/4, 1/4], [1/4, 3/4]]]}
beta: 1/2
delta: 6/5
claims:
  right: margin_strong > 0 => minimiser_distance < delta
  wrong: margin_strong > 0 => min_loss == profiled_loss[strategy]
