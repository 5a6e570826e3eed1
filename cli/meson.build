cli_sources = files(
  'baseline_folder.cpp',
  'check_command.cpp',
  'discovery.cpp',
  'eval_command.cpp',
  'grade_commands.cpp',
  'list_command.cpp',
  'main.cpp',
  'progress_bar.cpp',
  'ranks.cpp',
  'shard_cover.cpp',
  'sweep_files.cpp',
  'verify_command.cpp',
)
