title: Hard recovery does not survive a decoder that may be inexact
p: [[1/2, 1/2]]
strategy: [0, 1]
latents:
  reference: {labels: [0, 1], cost: 1}
  constant: {labels: [0, 0], cost: 1}
encoders:
  constant: [[[1, 0], [1, 0]]]
decoders:
  exact: {probs: [[[1, 0], [0, 1]]], cost: 1}
  flat: {probs: [[[1/2, 1/2], [1/2, 1/2]]], cost: 1}
  tilted: {probs: [[[2/5, 3/5], [2/5, 3/5]]], cost: 0}
beta: 1/2
lambda: 1
claims:
  survives: margin > 0 => profiled_loss[strategy] < profiled_loss[constant]
expect:
  margin: ln(2)
  profiled_loss[constant]: ~0.7135582
  profiled_loss[strategy]: ~1.0601318
  survives: refuted
