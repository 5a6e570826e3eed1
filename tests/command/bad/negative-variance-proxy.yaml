# line 5: negative
p: [[1/2, 1/2, 0]]
strategy: [0, 1, 1]
complexity: norm
variance_proxy: -1
