#pragma once

#include "verifiers/encoders/hard_walk.hpp"
#include "verifiers/kernel/prover.hpp"

namespace exactinfo {

/// The least value of a question's quantity, L or -d, over a class of encoders.
struct EncoderOptimum {
  /// Proved bounds, which for a finite class that was covered are one exact value.
  Real lower;
  Real upper;
  bool is_exact = false;
  /// A feasible encoder that attains `upper`, and its name if it is listed.
  std::optional<Table> encoder;
  std::string name;
  /// Empty for a listed class, which needs none.
  std::optional<EncoderEvidence> evidence;
};

/// Each throws InputError for evidence that does not prove what it is there to prove.
EncoderOptimum optimum_of_hard(const PairClass& pairs, const EncoderQuestion& question,
                               EncoderEvidence hint, const Control& control);
EncoderOptimum optimum_of_all(const PairClass& pairs, const EncoderQuestion& question,
                              EncoderEvidence hint);

EncoderOptimum optimum_with_free_decoders(const PairClass& pairs, const EncoderQuestion& question,
                                          EncoderEvidence hint);

}  // namespace exactinfo
