# line 5: only an encoder
p: [[1/2, 1/2]]
strategy: [0, 1]
decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}
claims: ["profiled_loss[flat] > 0"]
