# line 4: holds mu and p
p: [[1/2, 1/2]]
strategy: [0, 1]
sweep: {over: [joint, p], denominator: 2}
