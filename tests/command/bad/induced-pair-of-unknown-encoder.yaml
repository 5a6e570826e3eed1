# line 4: no encoder named
p: [[1/2, 1/2]]
strategy: [0, 1]
induced_pairs: stratgy
