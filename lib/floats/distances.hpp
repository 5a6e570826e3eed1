#pragma once

#include "lib/floats/arrays.hpp"

namespace exactinfo {

/// An encoder's rows q[N, K] for N examples, and for each its strategy, its input and its weight.
struct LabelledBatch {
  FloatArray q;
  std::vector<std::size_t> strategies;
  std::vector<std::size_t> inputs;
  std::vector<double> weights;  ///< An example of weight 0 is not read.
};

/// d_weak and d_strong, correctly rounded. Throws as `rounded_divergences` does.
std::array<double, 2> rounded_distances(const LabelledBatch& batch, const ArrayOptions& options);

}  // namespace exactinfo
