# line 4: graph-tv
p: [[1/2, 1/2]]
strategy: [0, 1]
complexity: graph-vt
