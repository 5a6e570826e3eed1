# line 4: bits
p: [[1/2, 1/2]]
strategy: [0, 1]
unit: bytes
