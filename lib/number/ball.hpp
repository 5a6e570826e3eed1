#pragma once

#include <cmath>
#include <limits>

#include "lib/number/double_double.hpp"
#include "lib/number/integer.hpp"
#include "lib/number/truth.hpp"

namespace exactinfo {

/// The fast enclosure: every real within `radius` of a double-double. An infinite radius is the
/// whole line, which is what any operation returns when it leaves its safe range.
struct Ball {
  DoubleDouble middle;
  double radius = 0;

  static constexpr Ball whole() { return {{}, std::numeric_limits<double>::infinity()}; }

  /// The result of an operation whose inputs' radii move it by at most `spread`, and whose own
  /// relative error is `error`. The factor covers the low parts and the few roundings in `spread`.
  /// The constant covers underflow, with or without flush-to-zero: magnitudes stay below 2^400, and
  /// divisors above 2^-400, so a lost 2^-1022 grows to less than 2^-600.
  static Ball result(const DoubleDouble& middle, double spread, double error = 0x1p-100) {
    const double size = std::abs(middle.high);
    const double radius = ((spread + (size * error)) * (1 + 0x1p-40)) + 0x1p-400;
    return size < 0x1p400 && radius < 0x1p400 ? Ball{middle, radius} : whole();
  }

  /// value·2^exponent.
  static Ball of(const Integer& value, std::int64_t exponent = 0) {
    if (exponent != 0 || !value.is_small()) return of_scaled(value, exponent);
    const auto high = static_cast<double>(value.small());
    return {{high, static_cast<double>(value.small() - static_cast<std::int64_t>(high))}, 0};
  }
  /// ln of a positive integer.
  static Ball log_of(const Integer& value);

  /// A lower bound on the magnitude of every member; not positive if zero may be one.
  double clearance() const { return (std::abs(middle.high) * (1 - 0x1p-50)) - radius; }
  /// At most every member. The factors cover the low part and the three roundings here.
  double lower_end() const {
    return middle.high - (std::abs(middle.high) * 0x1p-50) - (radius * 2);
  }
  Order sign() const {
    return clearance() > 0 ? Order::of(middle.high > 0 ? 1 : -1) : Order::any();
  }

  friend Ball operator-(const Ball& a) { return {-a.middle, a.radius}; }
  friend Ball operator+(const Ball& a, const Ball& b) {
    return result(a.middle + b.middle, a.radius + b.radius);
  }
  friend Ball operator-(const Ball& a, const Ball& b) { return a + -b; }
  /// |xy - ab| <= |a|·rb + |b|·ra + ra·rb. With a whole operand this is infinite or NaN.
  friend Ball operator*(const Ball& a, const Ball& b) {
    return result(a.middle * b.middle, (std::abs(a.middle.high) * b.radius) +
                                           (a.radius * (std::abs(b.middle.high) + b.radius)));
  }
  /// |x/y - a/b| <= (ra + |a/b|·rb)/(|b| - rb).
  friend Ball operator/(const Ball& a, const Ball& b) {
    if (!(b.clearance() > 0x1p-400)) return whole();
    const DoubleDouble quotient = a.middle / b.middle;
    return result(quotient, (a.radius + (std::abs(quotient.high) * b.radius)) / b.clearance());
  }

 private:
  static Ball of_scaled(const Integer& value, std::int64_t exponent);
};

Ball log(const Ball& x);
Ball exp(const Ball& x);

}  // namespace exactinfo
