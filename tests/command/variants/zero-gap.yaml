title: A hard encoder whose induced pair is in the class scores exactly J
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {soft: [[[3/4, 1/4], [1/4, 3/4]]]}
induced_pairs: {strategy: 1}
lambda: 1
claims:
  right: profiled_score > H(S|X) - alpha*cost[induced-strategy]
  wrong: profiled_score == H(S|X) - alpha*cost[induced-strategy]
