# line 4: needs a variable
p: [[1/2, 1/2]]
strategy: [0, 1]
claims: ['(forall f in bad: 0 < 1) and C(f) > 0']
