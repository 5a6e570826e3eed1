#pragma once

// Arrays cross by Python's buffer protocol. pybind11/numpy.h is not used, since it reads NumPy's
// private structs, and a version older than the NumPy at run time misreads them in silence.

#include <string>
#include <vector>

#include "lib/floats/arrays.hpp"
#include "python/bindings.hpp"

namespace exactinfo {

/// A caller's array, whose memory stays in place while this lives. Make and destroy it with the
/// GIL.
class BorrowedArray {
 public:
  explicit BorrowedArray(const py::buffer& array) : buffer_(array.request()) {}

  FloatArray view(std::string name, RowKind kind) const;

 private:
  py::buffer_info buffer_;
};

/// A new NumPy array of one axis. The values must be numbers of that type.
py::object to_array(const std::vector<double>& values, FloatType type);

}  // namespace exactinfo
