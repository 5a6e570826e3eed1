# line 2: negative
p: [[3/2, -1/2]]
strategy: [0, 1]
