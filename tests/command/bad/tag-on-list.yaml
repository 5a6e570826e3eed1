# line 3: tag '!!python/object/apply:fractions.Fraction'
params:
  eps: !!python/object/apply:fractions.Fraction [1, 4]
claims: eps >= 1
