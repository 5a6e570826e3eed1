title: A positive profiled margin does not make the hard margin positive
p: [[1/2, 1/2]]
strategy: [0, 1]
latents:
  reference: {labels: [0, 1], cost: 1}
  constant: {labels: [0, 0], cost: 0}
encoders: hard
decoders:
  exact: {probs: [[[1, 0], [0, 1]]], cost: 1}
  soft: {probs: [[[3/4, 1/4], [1/4, 3/4]]], cost: 0}
  flat: {probs: [[[1/2, 1/2], [1/2, 1/2]]], cost: 0}
lambda: 1
delta: 1/2
claims:
  carries-over: margin_strong > 0 => margin > 0
expect:
  margin_strong: ln(3/2)
  margin: ln(2) - 1
  carries-over: refuted
