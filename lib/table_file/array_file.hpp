#pragma once

#include <memory>

#include "lib/floats/arrays.hpp"

namespace exactinfo {

/// The numbers of a .npy file. Floats in native byte order are read in place, at any size.
class ArrayFile {
 public:
  /// Throws InputError.
  ArrayFile(const std::string& path, RowKind kind);

  ArrayFile(const ArrayFile&) = delete;
  ArrayFile& operator=(const ArrayFile&) = delete;

  const FloatArray& array() const { return array_; }

 private:
  std::shared_ptr<const void> mapping_;
  std::string converted_;
  FloatArray array_;
};

}  // namespace exactinfo
