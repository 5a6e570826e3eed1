#pragma once

#include "lib/io/tree.hpp"
#include "lib/number/float_type.hpp"

namespace exactinfo {

/// The most entries in a table from a file.
constexpr std::size_t kMostStoredEntries = 2'000'000;

/// The numbers of a file as exact text, in row-major order.
struct StoredArray {
  std::vector<std::size_t> shape;
  std::vector<Tree> entries;
  std::optional<FloatType> type;  ///< Nothing for integers and text.
};

/// Axis i of the result is axis order[i] of `array`.
StoredArray transposed(StoredArray array, const std::vector<std::size_t>& order);

/// NumPy's formats. Both throw InputError, naming the file. `key` may be empty for an archive of
/// one array.
StoredArray read_npy(const std::string& path);
StoredArray read_npz(const std::string& path, const std::string& key);

}  // namespace exactinfo
