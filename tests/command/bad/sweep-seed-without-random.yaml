# line 4: needs 'random'
p: [[1/2, 1/2]]
strategy: [0, 1]
sweep: {over: [p], denominator: 2, seed: 1}
