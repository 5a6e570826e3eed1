test_sources += files('command.cpp', 'results.cpp', 'temp_folder.cpp')
