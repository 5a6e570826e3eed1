# line 4: cannot sweep 'beta'
p: [[1/2, 1/2]]
strategy: [0, 1]
sweep: {over: [beta], denominator: 2}
