#include "lib/io/stored_array.hpp"

namespace exactinfo {

StoredArray transposed(StoredArray array, const std::vector<std::size_t>& order) {
  std::vector<std::size_t> strides(array.shape.size(), 1);
  for (std::size_t axis = strides.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * array.shape[axis];
  StoredArray result{{}, {}, array.type};
  for (const std::size_t axis : order) result.shape.push_back(array.shape[axis]);
  result.entries.reserve(array.entries.size());
  for (std::size_t index = 0; index < array.entries.size(); ++index) {
    std::size_t source = 0;
    for (std::size_t axis = order.size(), rest = index; axis-- > 0; rest /= result.shape[axis])
      source += (rest % result.shape[axis]) * strides[order[axis]];
    result.entries.push_back(std::move(array.entries[source]));
  }
  return result;
}

}  // namespace exactinfo
