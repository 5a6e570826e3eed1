# line 2: nan|number
p: [[.nan, 1/2]]
strategy: [0, 1]
