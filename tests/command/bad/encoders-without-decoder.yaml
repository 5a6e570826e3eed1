# line 4: at least one decoder
p: [[1/2, 1/2]]
strategy: [0, 1]
encoders: all
