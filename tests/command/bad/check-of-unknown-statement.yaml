# line 4: max-info
p: [[1/2, 1/2]]
strategy: [0, 1]
check: [max-infos]
