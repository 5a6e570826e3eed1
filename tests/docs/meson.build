test_sources += files('examples_test.cpp')
