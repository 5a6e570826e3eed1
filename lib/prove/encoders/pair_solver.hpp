#pragma once

#include "lib/base/control.hpp"
#include "verifiers/encoders/dual_bound.hpp"

namespace exactinfo {

/// A dual point for one pair, and an encoder that is meant to be feasible and nearly optimal.
struct Proposal {
  Dual dual;
  std::optional<Table> encoder;
};

/// How hard to try: the gap to aim for, 2^-gap_bits, and the working precision; 0 means doubles.
struct Effort {
  std::int64_t gap_bits;
  int precision = 0;
};

/// Solves the convex programme of a pair whose loss can be finite. For a class of hard encoders it
/// solves the relaxation to stochastic ones.
Proposal solve_pair(const PairClass& pairs, std::size_t pair, const EncoderQuestion& question,
                    Effort effort, const Control& control);

}  // namespace exactinfo
