# line 6: outputs
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders:
  fits: [[[1, 0], [0, 1]]]
  wide: [[[1, 0, 0], [0, 1, 0]]]
