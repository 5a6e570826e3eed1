#pragma once

#include <limits>

#include "lib/number/real.hpp"

namespace exactinfo {

constexpr int kMostLinearBits = (1 << 20) - 1;
constexpr int kMostGeneralBits = (1 << 14) - 1;

/// Offers enclosures of rising precision to `accept` until it takes one. Gives up past
/// `most_bits`, or when more precision no longer narrows a value that is known only by bounds.
template <class Accept>
bool refine(const Real& value, int most_bits, Accept accept) {
  auto last_width = std::numeric_limits<std::int64_t>::max();
  for (int bits = kFastBits; bits <= most_bits; bits = next_precision(bits)) {
    const Enclosure enclosure = value.enclose(bits);
    if (accept(enclosure)) return true;
    if (bits == kFastBits) continue;
    const bool may_improve = value.is_finite() && !enclosure.is_bounded();
    if (!may_improve && enclosure.width_exponent() >= last_width) break;
    last_width = enclosure.width_exponent();
  }
  return false;
}

}  // namespace exactinfo
