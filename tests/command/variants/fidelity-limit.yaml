title: The best pair has marginal_kl at most lambda times the induced pair's cost, whatever beta is
p: [[1/2, 1/2]]
strategy: [0, 1]
routers: {skewed: [[1/4, 3/4]]}
decoders: {exact: [[[1, 0], [0, 1]]]}
induced_pairs: strategy
pair_costs:
  - {router: induced-strategy, decoder: exact, cost: 1}
  - {router: induced-strategy, decoder: induced-strategy, cost: 1}
beta: 1/2
lambda: 1/10
claims:
  right: loss[skewed, exact] == profiled_loss and marginal_kl[skewed, exact] <= lambda/beta
  wrong: loss[skewed, exact] == profiled_loss => marginal_kl[skewed, exact] <= lambda
