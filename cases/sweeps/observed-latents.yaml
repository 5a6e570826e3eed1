title: One observed sample, against hard latents, under laws near it and far from it
params: {t: [1/5, 1/4, 1/3, 1/2, 3/4]}
p: [[t, 1 - t], [1/2, 1/2]]
strategy: [0, 1]
complexity: [graph-tv, graph-l2]
beta: [0, 1/2]
lambda: 1/2
observed: [[26, 74], [49, 51]]
check: [observed-sample]
expect:
  observed-sample: holds
