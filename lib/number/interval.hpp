#pragma once

// The enclosure of any precision. Only lib/number includes this.

#include <memory>

#include "lib/number/ball.hpp"
#include "lib/number/mpfr_number.hpp"

namespace exactinfo {

/// Two MPFR numbers, rounded outwards. Either may be infinite, and neither is NaN.
struct Interval {
  using Ptr = std::shared_ptr<const Interval>;

  explicit Interval(int bits) : lower(bits), upper(bits) {}
  int bits() const { return static_cast<int>(mpfr_get_prec(lower.get())); }

  MpfrNumber lower;
  MpfrNumber upper;

  static Ptr of(const Ball& ball);
  /// value·2^exponent.
  static Ptr of(const Integer& value, std::int64_t exponent, int bits);
  static Ptr infinity(int sign, int bits);
  /// From the lower end of `a` to the upper end of `b`.
  static Ptr span(const Interval& a, const Interval& b);

  static Ptr negate(const Interval& a);
  static Ptr add(const Interval& a, const Interval& b);
  static Ptr multiply(const Interval& a, const Interval& b);
  static Ptr divide(const Interval& a, const Interval& b);
  static Ptr max(const Interval& a, const Interval& b);
  /// log and sqrt enclose their values on the non-negative part of the argument.
  static Ptr log(const Interval& a);
  static Ptr log1p(const Interval& a);
  static Ptr sqrt(const Interval& a);
  static Ptr exp(const Interval& a);
};

}  // namespace exactinfo
