# line 4: complexity
p: [[1/2, 1/2]]
strategy: [0, 1]
expect: {penalized-recovery: holds}
