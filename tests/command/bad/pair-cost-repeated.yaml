# line 8: already has a cost
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
routers: {fair: [[1/2, 1/2]]}
pair_costs:
  - {router: fair, decoder: flat, cost: 1}
  - {router: fair, decoder: flat, cost: 2}
