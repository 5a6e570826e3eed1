# line 5: grid
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: graph-tv
graph: {grid: [2, 2]}
