# line 5: hard
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
encoders: soft
