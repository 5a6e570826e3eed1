#pragma once

// NumPy's formats, as its module numpy.lib.format describes them, in versions 1.0 to 3.0.

#include "lib/base/error.hpp"
#include "lib/number/float_type.hpp"

namespace exactinfo {

/// The bytes of a .npy file, understood. It refers to them.
struct NpyArray {
  /// Throws InputError, naming the file, unless they are one whole array of numbers.
  NpyArray(std::string_view bytes, const Place& file);

  std::size_t count() const { return data.size() / item_size; }
  /// Of an entry in the order of the file.
  Rational whole_number(std::size_t index) const;
  double floating(std::size_t index) const;

  std::vector<std::size_t> shape;
  bool is_fortran = false;
  std::optional<FloatType> type;  ///< Nothing for integers.
  bool is_big_endian = false;
  bool is_signed = false;
  std::size_t item_size = 0;
  std::string_view data;

 private:
  void read_type(const std::string& text, const Place& file);
  std::uint64_t word(std::size_t index) const;
};

/// The bytes of one array of a .npz archive, of at most `most` bytes. `key` may be empty for an
/// archive of one array.
std::string read_npz_member(const std::string& path, const std::string& key, std::size_t most);

}  // namespace exactinfo
