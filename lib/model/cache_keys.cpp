#include "lib/model/cache_keys.hpp"

#include <algorithm>
#include <bit>

namespace exactinfo {
namespace {

constexpr std::uint64_t kLargestCapacity = 1 << 13;

}  // namespace

// A key is the instance's number with the digits of the other parts left out. So it is no larger
// than that number, and a stride that overflows only ever multiplies a position of 0.
CacheKeys::CacheKeys(const std::array<std::uint64_t, on::kParts>& counts) {
  for (Depends parts = 0; parts <= on::kAll; ++parts) {
    Layout& layout = layouts_[parts];
    std::uint64_t stride = 1;
    std::uint64_t cycle = 1;  // The number of keys of the faster parts, up to a little too many.
    for (std::size_t part = on::kParts; part-- > 0;) {
      if ((parts >> part & 1) != 0) {
        layout.strides[part] = stride;
        stride *= counts[part];
        cycle =
            std::min(cycle * std::min(counts[part], 2 * kLargestCapacity), 2 * kLargestCapacity);
      } else if (counts[part] > 1 && cycle <= kLargestCapacity) {
        layout.capacity = std::bit_ceil(cycle);
        layout.is_shared = true;
      }
    }
  }
}

CacheKeys CacheKeys::of_draws(Depends drawn) {
  CacheKeys cache_keys;
  for (Depends parts = 0; parts <= on::kAll; ++parts) {
    cache_keys.layouts_[parts].is_shared = (parts & drawn) == 0;
    cache_keys.layouts_[parts].strides[0] = (parts & drawn) == 0 ? 0 : 1;
  }
  return cache_keys;
}

const CacheKeys& CacheKeys::fixed() {
  static const CacheKeys cache_keys;
  return cache_keys;
}

}  // namespace exactinfo
