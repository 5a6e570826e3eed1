#pragma once

#include "lib/document/field.hpp"
#include "lib/number/float_type.hpp"

namespace exactinfo {

/// The most entries in a table from a file.
constexpr std::size_t kMostStoredEntries = 2'000'000;
/// Fails at the file past that many.
void require_few_entries(std::size_t count, const Place& file);

/// The numbers of a file as exact text, in row-major order.
struct StoredArray {
  std::vector<std::size_t> shape;
  std::vector<Tree> entries;
  std::optional<FloatType> type;  ///< Nothing for integers and text.
};

/// Axis i of the result is axis order[i] of `array`.
StoredArray transposed(StoredArray array, const std::vector<std::size_t>& order);

/// The option `axes`, or else 0, 1, ..., for an array of `count` axes.
std::vector<std::size_t> axis_order(const Field& options, std::size_t count);

/// Moves the entries into nested lists, all on one line.
Tree to_tree(StoredArray& array, int line);

/// Nested lists, transposed as the option `axes` says.
Tree with_axes_in_order(const Field& data, const Field& options);

/// The bytes of a .npy file. Throws InputError, naming the file.
StoredArray parse_npy(std::string_view bytes, const Place& file);

}  // namespace exactinfo
