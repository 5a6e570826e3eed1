# line 4: has no 'g'
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {own: g}
