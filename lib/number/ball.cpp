#include "lib/number/ball.hpp"

#include <algorithm>

#include "lib/number/gmp_bridge.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kTabledLogs = 1024;

const std::array<Ball, kTabledLogs>& small_logs() {
  static const auto logs = [] {
    std::array<Ball, kTabledLogs> table{};
    for (std::int64_t n = 2; n < kTabledLogs; ++n) table[n] = log(Ball::of(n));
    return table;
  }();
  return logs;
}

}  // namespace

// The top three limbs hold at least 129 bits. Each enters as two exact doubles, and the five
// inexact sums of positive terms err by less than 16u² in all, which is below 2^-101.
Ball Ball::of_scaled(const Integer& value, std::int64_t exponent) {
  const GmpView view(value);
  const auto limbs = static_cast<std::int64_t>(mpz_size(view.get()));
  const std::int64_t lowest = std::max<std::int64_t>(0, limbs - 3);
  DoubleDouble top;
  for (std::int64_t i = limbs - 1; i >= lowest; --i) {
    const mp_limb_t limb = mpz_getlimbn(view.get(), i);
    top = DoubleDouble{top.high * 0x1p64, top.low * 0x1p64} +
          DoubleDouble::sum(static_cast<double>(limb >> 32) * 0x1p32,
                            static_cast<double>(limb & 0xFFFFFFFFU));
  }
  const std::int64_t shift = (64 * lowest) + exponent;
  if (shift > 400) return whole();
  if (shift < -700) return result({}, 0);  // Below 2^(192 - 700).
  const double scale = std::bit_cast<double>((1023 + shift) << 52) * value.sign();
  return result({top.high * scale, top.low * scale}, 0);
}

Ball Ball::log_of(const Integer& value) {
  if (value.is_small()) {
    return value.small() < kTabledLogs ? small_logs()[value.small()] : log(of(value));
  }
  const auto bits = static_cast<std::int64_t>(value.bits());
  return log(of(value, -bits)) + (of(bits) * result(ElementaryTables::get().ln2, 0));
}

// The derivative is at most 1/(least member).
Ball log(const Ball& x) {
  if (!(x.middle.high > 0 && x.clearance() > 0x1p-400)) return Ball::whole();
  return Ball::result(log(x.middle, ElementaryTables::get()), x.radius / x.clearance(),
                      kLogRelativeError);
}

// |e^(m ± r) - e^m| <= e^m·(r + r²) for r <= 1; and e^-299 is below the least radius, 2^-400.
Ball exp(const Ball& x) {
  if (!(x.radius <= 1) || x.middle.high > 300) return Ball::whole();
  if (x.middle.high < -300) return Ball::result({}, 0);
  const DoubleDouble value = exp(x.middle, ElementaryTables::get());
  return Ball::result(value, value.high * x.radius * (1 + x.radius), kExpRelativeError);
}

}  // namespace exactinfo
