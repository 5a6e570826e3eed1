#pragma once

#include <pybind11/pybind11.h>

namespace exactinfo {

namespace py = pybind11;

/// Runs Python's signal handlers, and throws what they raise.
inline void check_signals() {
  const py::gil_scoped_acquire held;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

/// Adds the functions of arrays to the module.
void bind_arrays(py::module_& core);

}  // namespace exactinfo
