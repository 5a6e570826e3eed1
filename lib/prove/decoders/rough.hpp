#pragma once

#include <cmath>
#include "lib/prove/encoders/scalar.hpp"

namespace exactinfo {

/// The arithmetic in which a search follows the formulas of the rule. It proves nothing.
template <class T>
struct Rough {
  using Number = T;

  static T of(const Rational& value) {
    return Scalar<T>::from(Enclosure::of(value, Scalar<T>::source_bits()));
  }
  static T exactly(double value) { return value; }
  static double estimate(double value) { return value; }
  static bool is_positive(const T& value) { return value > T(0); }
};

}  // namespace exactinfo
