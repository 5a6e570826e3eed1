#pragma once

#include <memory>

#include "lib/number/ball.hpp"
#include "lib/number/rational.hpp"

namespace exactinfo {

struct Interval;

/// The precision that selects double-double arithmetic, which gives about 80 bits. Any higher
/// precision selects MPFR.
constexpr int kFastBits = 63;

/// The precision to try when `bits` was not enough: 127, 255, ..., which fill MPFR's limbs.
constexpr int next_precision(int bits) { return (2 * bits) + 1; }

/// A set of reals that contains a value.
///
/// The contract: if each operand contains its value, the result contains the exact result. An
/// operation that cannot tell anything returns the whole line. Nothing is promised about width.
class Enclosure {
 public:
  /// Exactly zero.
  Enclosure() = default;
  explicit Enclosure(const Ball& ball) : ball_(ball) {}

  /// value·2^exponent.
  static Enclosure scaled(const Integer& value, std::int64_t exponent, int bits) {
    return bits <= kFastBits ? Enclosure(Ball::of(value, exponent)) : wide(value, exponent, bits);
  }
  static Enclosure of(const Rational& value, int bits) {
    return value.is_integer() ? scaled(value.numerator(), 0, bits)
                              : ratio(value.numerator(), value.denominator(), bits);
  }
  static Enclosure ratio(const Integer& numerator, const Integer& denominator, int bits);
  /// ln of a positive integer.
  static Enclosure log_of(const Integer& value, int bits);
  static Enclosure infinity(int sign);
  static Enclosure whole() { return Enclosure(Ball::whole()); }
  /// From the lower end of `a` to the upper end of `b`.
  static Enclosure span(const Enclosure& a, const Enclosure& b);

  /// How the members compare with zero.
  Order sign() const { return interval_ ? wide_sign() : ball_.sign(); }
  bool has_lower_end() const;
  bool is_bounded() const { return has_lower_end() && (-*this).has_lower_end(); }
  /// An e such that the width is below 2^e; very large if unbounded, very small for a point.
  std::int64_t width_exponent() const;
  /// A number near the middle, for search and for display. No verdict may rest on it.
  double estimate() const;
  /// The ends of a bounded enclosure, moved outwards to multiples of 2^-bits, times 2^bits.
  Integer scaled_floor(std::int64_t bits) const;
  Integer scaled_ceiling(std::int64_t bits) const { return -(-*this).scaled_floor(bits); }

  /// The double-double form, which is the whole line for an enclosure of higher precision.
  const Ball& ball() const { return ball_; }
  std::shared_ptr<const Interval> interval() const;

  friend Enclosure operator+(const Enclosure& a, const Enclosure& b) {
    return both_fast(a, b) ? Enclosure(a.ball_ + b.ball_) : wide_sum(a, b);
  }
  friend Enclosure operator*(const Enclosure& a, const Enclosure& b) {
    return both_fast(a, b) ? Enclosure(a.ball_ * b.ball_) : wide_product(a, b);
  }
  friend Enclosure operator-(const Enclosure& a) {
    return a.interval_ ? wide_negation(a) : Enclosure(-a.ball_);
  }
  friend Enclosure operator-(const Enclosure& a, const Enclosure& b) { return a + -b; }
  friend Enclosure operator/(const Enclosure& a, const Enclosure& b);
  Enclosure& operator+=(const Enclosure& other) { return *this = *this + other; }
  friend Enclosure log(const Enclosure& x);
  /// ln(1 + x), which past the fast precision keeps the digits of a tiny x.
  friend Enclosure log1p(const Enclosure& x);
  friend Enclosure exp(const Enclosure& x);
  friend Enclosure sqrt(const Enclosure& x);
  friend Enclosure max(const Enclosure& a, const Enclosure& b);

 private:
  explicit Enclosure(std::shared_ptr<const Interval> interval)
      : ball_(Ball::whole()), interval_(std::move(interval)) {}
  static bool both_fast(const Enclosure& a, const Enclosure& b) {
    return !a.interval_ && !b.interval_;
  }
  static Enclosure wide(const Integer& value, std::int64_t exponent, int bits);
  static Enclosure wide_sum(const Enclosure& a, const Enclosure& b);
  static Enclosure wide_product(const Enclosure& a, const Enclosure& b);
  static Enclosure wide_negation(const Enclosure& a);
  Order wide_sign() const;

  Ball ball_;
  std::shared_ptr<const Interval> interval_;
};

inline Enclosure min(const Enclosure& a, const Enclosure& b) { return -max(-a, -b); }
inline Enclosure abs(const Enclosure& x) { return max(max(x, -x), Enclosure()); }
Enclosure pow(const Enclosure& base, std::uint64_t exponent);

/// A fraction in [0, 1] as a double, with an error of at most 2^-52.
inline double to_double(const Integer& numerator, const Integer& denominator) {
  // The quotient of two exact doubles is correctly rounded, and a Ball's middle is off by 2^-98.
  if (denominator < (std::int64_t{1} << 53)) {
    return static_cast<double>(numerator.small()) / static_cast<double>(denominator.small());
  }
  return Enclosure::ratio(numerator, denominator, kFastBits).estimate();
}

}  // namespace exactinfo
