# line 4: unknown name 'h'
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: {row: g*h}
