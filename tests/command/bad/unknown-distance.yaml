# line 5: weak
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
distance: medium
