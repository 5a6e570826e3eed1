# line 4: already in use
p: [[1/2, 1/2]]
strategy: [0, 1]
induced_pairs: [strategy, strategy]
