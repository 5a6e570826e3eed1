#pragma once

// A log with a small absolute error, whose tables fit in registers.

#include "lib/number/double_double.hpp"

namespace exactinfo {

struct QuickLogTables {
  /// Adding and taking away this rounds a number below 2^9 to a multiple of 2^-42: the *grid*.
  static constexpr double kGridRounder = 0x1.8p10;

  /// For m in [1 + i/16, 1 + (i + 1)/16): a multiple r of 1/32 with |m·r - 1| <= 5/128, and -ln r.
  std::array<double, 16> reciprocal, log_high, log_low;
  DoubleDouble ln2;  ///< Its high part, like those of the logs, lies on the grid.

  static const QuickLogTables& get();
};

constexpr double kQuickLogError = 0x1.8p-66;

/// ln x within kQuickLogError, for a normal x > 0, as a high part on the grid and a low part below
/// 2^-32. Any other x gives some finite pair.
///
/// With x = 2^e·m, ln x = e·ln 2 - ln r + ln(1 + z). Here z = m·r - 1 is a multiple of 2^-57 and
/// |z| <= Z = 5/128, so it is exact; so are z - coarse, and all sums on the grid, which stay below
/// 2^11. The tail is at most 1.04·Z³/3 < 2^-15.5. Its three products, its first coefficient and
/// Horner's rule put it off by 5.1u of that, or 2^-66.1. The terms from z^14 on are below 2^-69.2,
/// the fused step rounds by 2^-68.5, and the tables and low parts add less than 2^-78.
template <class V>
[[gnu::always_inline]] inline Pair<V> quick_log(const V& x, const QuickLogTables& tables) {
  using namespace detail;
  using L = Lanes<V>;
  using Bits = typename L::Bits;
  constexpr std::int64_t kFraction = (std::int64_t{1} << 52) - 1;
  const auto bits = reinterpret<Bits>(x);
  const V e = reinterpret<V>((bits >> 52) + kRounderBits) - (kRounder + 1023);
  const V m = reinterpret<V>((bits & kFraction) | std::bit_cast<std::int64_t>(1.0));
  const Bits index = bits >> 48;
  const V z = L::fused(m, L::look_up(tables.reciprocal, index), L::broadcast(-1));

  V bracket = L::broadcast(1.0 / 13);
#pragma GCC unroll 10
  for (int n = 12; n >= 3; --n)
    bracket = L::fused(bracket, z, L::broadcast((n % 2 == 0 ? -1.0 : 1.0) / n));
  const V tail = z * z * z * bracket;
  const V half = z * -0.5;
  const V coarse =
      ((L::fused(half, z, z) + tail) + QuickLogTables::kGridRounder) - QuickLogTables::kGridRounder;
  const V fine = L::fused(half, z, z - coarse) + tail;
  return {L::fused(e, L::broadcast(tables.ln2.high), L::look_up(tables.log_high, index)) + coarse,
          L::fused(e, L::broadcast(tables.ln2.low), L::look_up(tables.log_low, index)) + fine};
}

}  // namespace exactinfo
