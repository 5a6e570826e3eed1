title: The population recovers the strategy, and four draws often do not
p:
  - [1/6, 1/6, 1/2, 1/6]
  - [1/3, 1/3, 1/6, 1/6]
strategy: [0, 0, 1, 1]
complexity: graph-tv
alpha: 1/4
eta: 1/20
samples: 4
expect:
  causes: [too-few-samples]
  margin > 0: true
