# line 5: no single value
p: [[1/2, 1/2]]
strategy: [0, 1]
sweep: {over: [p], denominator: 2}
expect: {rate: 0}
