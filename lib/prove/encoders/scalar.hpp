#pragma once

// The convex solver is written once, over doubles and over numbers of any precision.

#include <cmath>
#include <limits>

#include "lib/number/real.hpp"
#include "lib/prove/encoders/float.hpp"

namespace exactinfo {

template <class T>
struct Scalar;

template <>
struct Scalar<double> {
  /// The precision of the enclosures to convert from, and that of the type.
  static int source_bits() { return kFastBits; }
  static int bits() { return std::numeric_limits<double>::digits; }
  static double from(const Enclosure& value) { return value.is_bounded() ? value.estimate() : NAN; }
  static Rational exact(double value) { return Rational::from_double(value); }
  /// A probability, in units of 2^-unit_bits().
  static int unit_bits() { return 56; }
  static Integer in_units(double value) { return std::llround(value * 0x1p56); }
};

template <>
struct Scalar<Float> {
  static int source_bits() { return Float::bits; }
  static int bits() { return Float::bits; }
  static Float from(const Enclosure& value) { return Float(value); }
  static Rational exact(const Float& value) { return value.exact(); }
  static int unit_bits() { return Float::bits; }
  static Integer in_units(const Float& value) {
    return (value.exact() * Rational::power_of_two(unit_bits()) + Rational(1, 2)).floor();
  }
};

template <class T>
T to_scalar(const Real& value) {
  return Scalar<T>::from(value.enclose(Scalar<T>::source_bits()));
}

}  // namespace exactinfo
