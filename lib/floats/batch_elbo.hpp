#pragma once

// The correctly rounded ELBO of a batch.

#include "lib/floats/arrays.hpp"

namespace exactinfo {

enum class Reduction : std::uint8_t { mean, sum, none };
constexpr std::array<std::string_view, 3> kReductionNames{"mean", "sum", "none"};

/// Each array is [N, K]. The kind of `log_g` is ignored, since it is never normalised.
struct Batch {
  FloatArray q;
  FloatArray r;
  FloatArray log_g;
  std::vector<double> weights;  ///< One an example. One of weight 0 is not read.
  double beta;
  Reduction reduction;
};

struct RoundedGradient {
  std::vector<double> values;
  std::vector<double> summands;  ///< As in Derivative.
};

struct RoundedElbo {
  /// The loss, the reconstruction and the rate: one value each, or N if they are not reduced.
  std::array<std::vector<double>, 3> terms;
  /// Of q's logits, r's logits and log_g, each [N, K], if they were asked for.
  std::array<RoundedGradient, 3> gradients;
};

/// Throws as `rounded_divergences` does, and InputError for the gradient of an infinite loss.
RoundedElbo rounded_elbo(const Batch& batch, bool with_gradients, const ArrayOptions& options);

}  // namespace exactinfo
