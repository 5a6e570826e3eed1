# line 2: tag '!!set'
claims: !!set {a: 1 > 0}
