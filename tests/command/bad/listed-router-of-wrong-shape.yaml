# line 5: inputs
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
routers: {tall: [[1/2, 1/2], [1/2, 1/2]]}
