#pragma once

#include <optional>

#include "lib/floats/vector_target.hpp"
#include "lib/measure/law.hpp"

namespace exactinfo {

/// The truth is within `error` of `value`. An infinite value is exact.
struct Estimate {
  DoubleDouble value;
  double error = 0;
};

/// Of two rows of one size, which is not 0. Nothing for JS, for a row that is not a law of its
/// kind, and for one past the kernel's range. It needs the default floating-point environment.
std::optional<Estimate> estimate(Divergence kind, const FloatRow& p, const FloatRow& q, Unit unit,
                                 const VectorTarget& target);

/// The truth, which is not negative, rounded to nearest; nothing if the estimate leaves a doubt.
std::optional<double> round_to(const Estimate& estimate, FloatType type);

}  // namespace exactinfo
