# line 3: give the key 'outputs'
inputs: 2
sweep: {over: [p], denominator: 2}
