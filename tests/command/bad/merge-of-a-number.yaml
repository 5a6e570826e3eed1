# line 2: '<<' merges maps
<<: 3
claims: 1 > 0
