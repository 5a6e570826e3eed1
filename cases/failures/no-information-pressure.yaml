title: At beta = 1 information earns nothing
p:
  - [1/6, 1/6, 1/2, 1/6]
  - [1/3, 1/3, 1/6, 1/6]
strategy: [0, 0, 1, 1]
complexity: graph-tv
beta: 1
lambda: 1/8
expect:
  causes: [no-information-pressure]
  Gamma < 0: true
