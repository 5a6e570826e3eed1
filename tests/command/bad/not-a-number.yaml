# line 2: half|number
p: [[half, 1/2]]
strategy: [0, 1]
