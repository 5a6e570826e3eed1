# line 6: labels
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders:
  two: [[[1, 0], [0, 1]]]
  three: [[[1, 0], [0, 1], [0, 1]]]
