#pragma once

// Rows on which floating-point entropies and divergences tend to go wrong.

#include <string>
#include <vector>

#include "lib/floats/float_row.hpp"
#include "lib/information/law.hpp"

namespace exactinfo {

/// What a function under test computes, and from what.
struct Signature {
  Divergence function;
  RowKind kind;
  FloatType type;
};
/// In the order of Divergence.
constexpr std::array<std::string_view, 4> kGradedNames{"entropy", "cross_entropy", "kl", "js"};

struct HardInput {
  std::string family;
  /// Values of the signature's type, of one length. The entropy is that of `p`.
  std::vector<double> p;
  std::vector<double> q;
};

std::vector<HardInput> hard_inputs(const Signature& signature, std::uint64_t seed);

/// A row with some entries taken out, scaled back to a law if its kind needs that. Nothing if
/// no probability is left.
std::optional<std::vector<double>> renormalised(std::vector<double> row,
                                                const Signature& signature);

}  // namespace exactinfo
