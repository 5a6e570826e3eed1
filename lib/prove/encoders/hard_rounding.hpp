#pragma once

#include "verifiers/encoders/dual_bound.hpp"

namespace exactinfo {

/// A good hard encoder for one pair: the best feasible draw from a soft one, improved a cell at a
/// time. Nothing if no draw is feasible. The work is bounded, whatever the size.
std::optional<Table> round_to_hard(const PairClass& pairs, std::size_t pair, const Table& soft,
                                   const EncoderQuestion& question);

}  // namespace exactinfo
