# line 4: hold
p: [[1/2, 1/2]]
strategy: [0, 1]
expect: {max-info: hold}
