title: One observed sample, against triples, under laws near it and far from it
params: {t: [1/10, 1/4, 1/3, 1/2, 3/4]}
p: [[t, 1 - t]]
strategy: [0, 1]
encoders: hard
routers: {fair: [[1/2, 1/2]], tilted: [[1/4, 3/4]]}
decoders: {soft: [[[9/10, 1/10], [1/5, 4/5]]]}
beta: [0, 1/2]
delta: 1/4
observed: [[26, 74]]
check: [observed-sample]
expect:
  observed-sample: holds
