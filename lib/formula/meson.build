formula_sources = files(
  'constants.cpp',
  'cursor.cpp',
  'expression.cpp',
  'parser.cpp',
  'syntax.cpp',
)
