# line 5: no decoder named
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
pair_costs: [{decoder: flap, cost: 1}]
