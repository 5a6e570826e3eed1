#include "lib/number/rational.hpp"

#include <cmath>
#include <stdexcept>

namespace exactinfo {

Rational::Rational(const Integer& numerator, const Integer& denominator) {
  if (denominator.is_zero()) throw std::domain_error("a fraction has denominator 0");
  const Integer common = gcd(numerator, denominator) * denominator.sign();
  numerator_ = numerator / common;
  denominator_ = denominator / common;
}

Rational Rational::from_double(double value) {
  if (!std::isfinite(value)) throw std::domain_error("a fraction must be finite");
  int exponent = 0;
  const auto mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(value, &exponent), 53));
  return mantissa * power_of_two(exponent - 53);
}

Rational Rational::power_of_two(std::int64_t exponent) {
  return exponent < 0 ? reduced(1, shifted(1, -exponent)) : Rational(shifted(1, exponent));
}

// Knuth's method (TAOCP 4.5.1): only a factor of gcd(denominators) can cancel in the sum.
Rational Rational::sum(const Rational& a, const Rational& b) {
  const Integer common = gcd(a.denominator_, b.denominator_);
  const Integer a_rest = a.denominator_ / common;
  Integer numerator = a.numerator_ * (b.denominator_ / common);
  numerator.add_product(b.numerator_, a_rest);
  if (numerator.is_zero()) return {};
  const Integer cancelled = gcd(numerator, common);
  return reduced(numerator / cancelled, a_rest * (b.denominator_ / cancelled));
}

Rational Rational::product(const Rational& a, const Rational& b) {
  const Integer first = gcd(a.numerator_, b.denominator_);
  const Integer second = gcd(b.numerator_, a.denominator_);
  if (first.is_one() && second.is_one()) {
    return reduced(a.numerator_ * b.numerator_, a.denominator_ * b.denominator_);
  }
  return reduced((a.numerator_ / first) * (b.numerator_ / second),
                 (a.denominator_ / second) * (b.denominator_ / first));
}

Rational pow(const Rational& base, std::int64_t exponent) {
  if (exponent < 0) return pow(1 / base, -exponent);
  return Rational::reduced(power(base.numerator_, exponent), power(base.denominator_, exponent));
}

Integer Rational::floor() const {
  const Integer truncated = numerator_ / denominator_;
  return sign() < 0 && !is_integer() ? truncated - 1 : truncated;
}

std::string Rational::text() const {
  return is_integer() ? numerator_.text() : numerator_.text() + "/" + denominator_.text();
}

}  // namespace exactinfo
