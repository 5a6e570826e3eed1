# line 2: tag '!note'
!note claims: 1 > 0
