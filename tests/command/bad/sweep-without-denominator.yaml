# line 4: denominator
p: [[1/2, 1/2]]
strategy: [0, 1]
sweep: {over: [p]}
