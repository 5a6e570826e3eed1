title: A positive margin puts the minimiser near the strategy, not on it
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders: all
routers: {even: [[1/2, 1/2]]}
decoders: {soft: [[[3/4, 1/4], [1/4, 3/4]]]}
beta: 1/2
delta: 6/5
claims:
  # Only a relabelling of the strategy has distance 0, and none of them does better than it.
  on-the-strategy: margin_strong > 0 => min_loss >= profiled_loss[strategy]
expect:
  margin_strong: ~0.0319490
  minimiser_distance: ~0.6501659
  on-the-strategy: refuted
