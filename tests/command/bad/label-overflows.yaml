# line 4: range|label|large
K: 2
p: [[1/2, 1/2]]
strategy: [0, 18446744073709551617]
