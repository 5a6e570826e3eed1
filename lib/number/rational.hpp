#pragma once

#include <string>

#include "lib/number/integer.hpp"

namespace exactinfo {

/// A fraction in lowest terms, with a positive denominator.
class Rational {
 public:
  Rational() = default;
  Rational(Integer value) : numerator_(std::move(value)) {}
  template <std::integral T>
  Rational(T value) : numerator_(value) {}
  /// The denominator must not be zero.
  Rational(const Integer& numerator, const Integer& denominator);
  /// The exact value of a finite double.
  static Rational from_double(double value);
  static Rational power_of_two(std::int64_t exponent);

  const Integer& numerator() const { return numerator_; }
  const Integer& denominator() const { return denominator_; }
  bool is_zero() const { return numerator_.is_zero(); }
  bool is_one() const { return numerator_.is_one() && denominator_.is_one(); }
  bool is_integer() const { return denominator_.is_one(); }
  int sign() const { return numerator_.sign(); }
  std::size_t bits() const { return numerator_.bits() + denominator_.bits(); }
  /// An e with 2^(e-2) < |value| < 2^e, for a value that is not zero.
  std::int64_t exponent_bound() const {
    return static_cast<std::int64_t>(numerator_.bits() + 1 - denominator_.bits());
  }
  Integer floor() const;
  /// "7/12", or "7" for an integer.
  std::string text() const;

  friend Rational operator+(const Rational& a, const Rational& b) {
    if (b.is_zero()) return a;
    if (a.is_zero()) return b;
    // An integer plus a reduced fraction is reduced.
    if (a.is_integer() || b.is_integer()) {
      return reduced((a.numerator_ * b.denominator_) + (b.numerator_ * a.denominator_),
                     a.denominator_ * b.denominator_);
    }
    return sum(a, b);
  }
  friend Rational operator*(const Rational& a, const Rational& b) {
    if (a.is_zero() || b.is_zero()) return {};
    return a.is_integer() && b.is_integer() ? Rational(a.numerator_ * b.numerator_) : product(a, b);
  }
  friend Rational operator-(const Rational& a) { return reduced(-a.numerator_, a.denominator_); }
  friend Rational operator-(const Rational& a, const Rational& b) { return a + -b; }
  /// The divisor must not be zero.
  friend Rational operator/(const Rational& a, const Rational& b) {
    return a * reduced(b.denominator_ * b.sign(), abs(b.numerator_));
  }
  Rational& operator+=(const Rational& other) { return *this = *this + other; }
  Rational& operator-=(const Rational& other) { return *this = *this - other; }
  Rational& operator*=(const Rational& other) { return *this = *this * other; }

  friend bool operator==(const Rational&, const Rational&) = default;
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
  }
  /// A negative exponent needs a non-zero base.
  friend Rational pow(const Rational& base, std::int64_t exponent);

 private:
  static Rational reduced(Integer numerator, Integer denominator) {
    Rational result(std::move(numerator));
    result.denominator_ = std::move(denominator);
    return result;
  }
  static Rational sum(const Rational& a, const Rational& b);
  static Rational product(const Rational& a, const Rational& b);

  Integer numerator_;
  Integer denominator_ = 1;
};

inline Rational abs(const Rational& value) { return value.sign() < 0 ? -value : value; }

}  // namespace exactinfo
