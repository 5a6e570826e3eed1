# line 5: delta
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
claims: [margin_strong > 0]
