test_sources += files('command.cpp', 'process.cpp', 'results.cpp', 'temp_folder.cpp')
