# line 3: tag '!'
claims:
  a: ! 1 > 0
