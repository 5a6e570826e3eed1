#pragma once

#include "lib/explain/cause.hpp"
#include "lib/floats/hard_inputs.hpp"

namespace exactinfo {

constexpr int kDefaultPassMark = 16;

struct Grade {
  bool has_passed;
  double truth;
  /// The error, roughly, in units of what rounding the result and the inputs once could cause.
  double roundings;
  std::optional<Cause> cause;
};

/// Passes a result that is within `mark` such units of the truth. Throws InputError for a row that
/// is not a law of its kind.
Grade grade(const Signature& signature, const HardInput& input, double got, double mark);

}  // namespace exactinfo
