if not for_python
  subdir_done()
endif

python = import('python').find_installation()
module_sources = files('arrays.cpp', 'buffers.cpp', 'module.cpp')
subdir('exactinfo')
