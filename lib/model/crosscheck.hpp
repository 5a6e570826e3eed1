#pragma once

#include "lib/formula/expression.hpp"
#include "lib/number/float_type.hpp"

namespace exactinfo {

/// A floating-point result to be compared with the truth.
struct Crosscheck {
  static constexpr int kDefaultUlps = 4;

  std::string id;
  SourceText expression;
  /// Values of `type`: one, or one for each row of the expression's tables.
  std::vector<double> got;
  bool is_by_row = false;
  FloatType type = FloatType::float64;
  Rational ulps = kDefaultUlps;
  Rational absolute_tolerance;
};

}  // namespace exactinfo
