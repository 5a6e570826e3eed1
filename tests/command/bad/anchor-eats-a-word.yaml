# line 3: '&eps' for an anchor
params: {eps: 1/4}
claims: &eps -1 < 0
