# line 5: did you mean 'flat'
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
claims: ["dec_gap[flap] > 0"]
