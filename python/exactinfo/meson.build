package_files = ['__init__.py', '_arrays.py', '_audit.py', '_cases.py', '_core.pyi', '_documents.py',
  '_elbo.py', '_gradient.py', 'careful.py', 'py.typed', 'testing.py']
python.install_sources(package_files, subdir: 'exactinfo', pure: false)

# With these copies beside the module, the package can be imported from the build folder.
foreach name : package_files
  configure_file(input: name, output: name, copy: true)
endforeach

alias_target('python-package', python.extension_module('_core', module_sources,
  cpp_args: version_argument,
  dependencies: [
    exactinfo_dep,
    python.dependency(include_type: 'system'),
    dependency('pybind11', version: '>= 2.10', include_type: 'system'),
  ],
  subdir: 'exactinfo',
  install: true))
