# line 2: expected
claims: 1__000 > 0
