resources_sources = files(
  'limits.cpp',
  'memory.cpp',
  'schedule.cpp',
)
