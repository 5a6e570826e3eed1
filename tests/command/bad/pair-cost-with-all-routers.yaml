# line 5: list of 'routers'
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
pair_costs: [{router: fair, decoder: flat, cost: 1}]
