# line 4: already in use
p: [[1/2, 1/2]]
strategy: [0, 1]
claims: ['forall f in bad: exists f in good: 0 < 1']
