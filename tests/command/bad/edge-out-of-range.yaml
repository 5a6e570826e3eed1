# line 5: input|range
p: [[1/2, 1/2], [1/4, 3/4]]
strategy: [0, 1]
complexity: graph-tv
graph: [[0, 2]]
