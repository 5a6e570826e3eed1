# line 3: 'dry' and 'Dry' may be one
p: [[1/4, 1/4, 1/4, 1/4]]
strategy: [dry, Dry, wet, wet]
