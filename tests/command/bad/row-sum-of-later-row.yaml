# line 5: sum
strategy: [0, 1]
p:
  - [1/2, 1/2]
  - [1/2, 3/4]
