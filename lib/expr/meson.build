expr_sources = files(
  'constants.cpp',
  'cursor.cpp',
  'expression.cpp',
  'operators.cpp',
)
