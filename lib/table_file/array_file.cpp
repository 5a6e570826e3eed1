#include "lib/table_file/array_file.hpp"

#include <fmt/format.h>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include "lib/table_file/npy_format.hpp"

namespace exactinfo {

ArrayFile::ArrayFile(const std::string& path, RowKind kind) {
  namespace shared = boost::interprocess;
  const Place file{path};
  std::string_view bytes;
  try {
    const auto region = std::make_shared<shared::mapped_region>(
        shared::file_mapping(path.c_str(), shared::read_only), shared::read_only);
    bytes = {static_cast<const char*>(region->get_address()), region->get_size()};
    mapping_ = region;
  } catch (const shared::interprocess_exception& error) {
    file.fail(fmt::format("cannot read it as a .npy file: {}", error.what()));
  }
  const NpyArray stored(bytes, file);
  array_ = {path,
            reinterpret_cast<const std::byte*>(stored.data.data()),
            {stored.shape.begin(), stored.shape.end()},
            std::vector<std::ptrdiff_t>(stored.shape.size()),
            stored.type.value_or(FloatType::float64),
            kind};
  auto stride = static_cast<std::ptrdiff_t>(stored.item_size);
  if (!stored.type) {
    for (std::size_t i = 0; i < stored.count(); ++i) {
      const Rational value = stored.whole_number(i);
      if (abs(value) > std::int64_t{1} << 53)
        file.fail(
            fmt::format("the integer at index {} is past 2^53, which a float cannot hold", i));
      const auto entry = std::bit_cast<std::array<char, sizeof(double)>>(
          static_cast<double>(value.numerator().small()));
      converted_.append(entry.data(), entry.size());
    }
    stride = sizeof(double);
  } else if (stored.is_big_endian != (std::endian::native == std::endian::big)) {
    converted_ = stored.data;
    for (auto entry = converted_.begin(); entry != converted_.end(); entry += stride)
      std::reverse(entry, entry + stride);
  }
  if (!converted_.empty()) array_.data = reinterpret_cast<const std::byte*>(converted_.data());
  for (std::size_t i = 0; i < stored.shape.size(); ++i) {
    const std::size_t axis = stored.is_fortran ? i : stored.shape.size() - 1 - i;
    array_.strides[axis] = std::exchange(stride, stride * array_.shape[axis]);
  }
}

}  // namespace exactinfo
