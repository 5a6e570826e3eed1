# line 2: exponent|large|range
p: {weights: [[1, 1e99999999999999999999]]}
strategy: [0, 1]
