#include "python/buffers.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "lib/base/error.hpp"
#include "lib/floats/float_environment.hpp"

namespace exactinfo {
namespace {

/// A format is in the notation of Python's `struct` module. A bfloat16 comes as two opaque bytes.
FloatType type_of(std::string_view format) {
  if (format.starts_with('=')) format.remove_prefix(1);  // native order, but not aligned
  if (format == "d") return FloatType::float64;
  if (format == "f") return FloatType::float32;
  if (format == "e") return FloatType::float16;
  if (format == "2x") return FloatType::bfloat16;
  throw InputError("cannot read an array of format " + in_quotes(format));
}

}  // namespace

FloatArray BorrowedArray::view(std::string name, RowKind kind) const {
  return {std::move(name),
          static_cast<const std::byte*>(buffer_.ptr),
          {buffer_.shape.begin(), buffer_.shape.end()},
          {buffer_.strides.begin(), buffer_.strides.end()},
          type_of(buffer_.format),
          kind};
}

py::object to_array(const std::vector<double>& values, FloatType type) {
  py::object array = py::module_::import("numpy").attr("empty")(values.size(), "float64");
  const py::buffer_info target = py::buffer(array).request(/*writable=*/true);
  std::ranges::copy(values, static_cast<double*>(target.ptr));
  if (type == FloatType::float64) return array;
  // NumPy has no bfloat16, and float32 holds its values. No cast rounds, or flushes a subnormal.
  const DefaultFloatEnvironment environment;
  return array.attr("astype")(type == FloatType::float16 ? "float16" : "float32");
}

}  // namespace exactinfo
