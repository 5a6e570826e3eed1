# line 4: ranges over
p: [[1/2, 1/2]]
strategy: [0, 1]
claims: ['forall f in labels: 0 < 1']
