test_sources += files('command.cpp', 'process.cpp', 'remedy.cpp', 'results.cpp', 'temp_folder.cpp')
