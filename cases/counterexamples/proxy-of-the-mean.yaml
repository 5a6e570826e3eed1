title: s^2 is the variance proxy of one draw, not of the sample mean
# The widest range of a loss is 2s = ln(3). The claim is the theorem with s^2/n in place of s^2.
p: [[1/4, 3/4]]
strategy: [0, 1]
latents:
  reference: {labels: [0, 1], cost: 1}
  constant: {labels: [0, 0], cost: 0}
lambda: 11/20
eta: 1/10
samples: 242
claims:
  of-the-mean: >-
    samples >= 8*(ln(3)/2)^2/samples*ln(4/eta)/Gamma^2 => failure_probability <= eta
expect:
  failure_probability: ~0.33169
  sample-bound: holds
  of-the-mean: refuted
