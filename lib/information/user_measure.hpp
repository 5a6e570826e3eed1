#pragma once

#include "lib/information/measures.hpp"

namespace exactinfo {

/// The terms of `row: EXPR` or `edge: EXPR`. Each throws InputError where the expression is not
/// rational, not symmetric, or adds up to a negative cost. Nothing bounds them beforehand.
Measure user_measure(const WeightedMeasure& given, const Constants& constants);

}  // namespace exactinfo
