title: The budget is large enough for a bad latent
p:
  - [1/6, 1/6, 1/2, 1/6]
  - [1/3, 1/3, 1/6, 1/6]
strategy: [0, 0, 1, 1]
complexity: graph-tv
alpha: 1/4
budget: 1
expect:
  causes: [budget-outside-interval]
  B_bad: 7/12
