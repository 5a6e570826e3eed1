title: Exchanging the labels at one input costs too little
p: [[1/2, 1/2], [1/2, 1/2]]
strategy: [0, 1]
complexity: norm
alpha: 1/10
expect:
  causes: [wrong-bias, labels-not-aligned]
  margin: 0
