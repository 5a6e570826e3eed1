#pragma once

#include "lib/floats/example_elbo.hpp"
#include "lib/floats/float_row.hpp"

namespace exactinfo {

/// The largest beta, and share of an example, that a quick example may be multiplied by.
constexpr double kMostQuickFactor = 0x1p100;

/// An example in double-doubles, from rows that have no fault; nothing if a term is infinite.
///
/// A probability below e^-2200 counts as 0. Times a difference of two doubles and two factors, that
/// drops less than 2^-1900 an entry: nothing beside the least radius of a Ball, and too little to
/// keep a Ball that is exactly 0 from being the rounded truth.
std::optional<Example<Ball>> quick_example(const FloatRow& q, const FloatRow& r,
                                           const FloatRow& log_g);

/// Adds a·b. A Ball that is exactly 0 stays so if either is.
inline void add_product(Ball& sum, const Ball& a, const Ball& b) {
  const auto is_zero = [](const Ball& x) { return x.middle.high == 0 && x.radius == 0; };
  if (!is_zero(a) && !is_zero(b)) sum = sum + (a * b);
}

}  // namespace exactinfo
