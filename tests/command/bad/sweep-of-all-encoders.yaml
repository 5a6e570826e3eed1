# line 4: cannot cover all encoders
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders: all
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
sweep: {over: [p], denominator: 2}
