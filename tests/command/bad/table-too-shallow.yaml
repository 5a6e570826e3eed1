# line 4: axes|axis|list|nested
p: [[1/2, 1/2]]
strategy: [0, 1]
g: [1/2, 1/2]
