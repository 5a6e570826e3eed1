title: A union bound over encoders alone does not suffice
# With its best decoder, each encoder has the same loss on either single draw, so the profiled
# losses show no spread. But the uniform encoder picks a decoder to fit the draw.
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders:
  uniform: [[[1/2, 1/2], [1/2, 1/2]]]
decoders:
  even: [[[2/3, 1/3], [1/3, 2/3]]]
  heads: [[[2/3, 1/3], [9/10, 1/10]]]
  tails: [[[1/10, 9/10], [1/3, 2/3]]]
delta: 1/2
eta: 1/10
samples: 1
claims:
  one-sample: margin_strong > 0 => profiled_failure_probability <= eta
expect:
  margin_strong: ln(2)/2
  profiled_failure_probability: 1
  one-sample: refuted
