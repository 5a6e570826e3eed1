#pragma once

#include "lib/base/control.hpp"
#include "verifiers/encoders/dual_bound.hpp"
#include "verifiers/kernel/prover.hpp"

namespace exactinfo {

/// Finds a dual point for each pair and, for the class of all encoders, a feasible encoder whose
/// value they nearly reach. Precision rises only for the pairs that still leave a gap.
EncoderEvidence search_encoders(const PairClass& pairs, const EncoderQuestion& question,
                                const Control& control);

}  // namespace exactinfo
