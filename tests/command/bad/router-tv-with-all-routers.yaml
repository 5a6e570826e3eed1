# line 5: cannot depend on the router
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
complexity: router-tv
