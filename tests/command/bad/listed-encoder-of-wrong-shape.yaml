# line 5: outputs
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
encoders: {long: [[[1, 0], [0, 1], [0, 1]]]}
