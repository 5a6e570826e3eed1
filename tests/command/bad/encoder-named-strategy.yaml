# line 5: 'strategy' is taken
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
encoders: {strategy: [[[1, 0], [0, 1]]]}
