#pragma once

#include "lib/floats/arrays.hpp"

namespace exactinfo {

/// Throws InputError, with the name, unless the value is finite and not negative.
Rational non_negative(double value, const std::string& name);

/// The weight of each example of a batch q[N, K], over their total if `is_mean`.
std::vector<Rational> shares_of(const FloatArray& q, const std::vector<double>& weights,
                                bool is_mean);

}  // namespace exactinfo
