#pragma once

#include "verifiers/samples/rounded_losses.hpp"

namespace exactinfo {

/// What one sample makes of the candidates of a table whose losses are finite.
struct SampleView {
  std::vector<std::size_t> minimisers;
  /// The largest distance of an empirical loss from its population value.
  Real deviation;
  /// The total variation distance of the sample from the population.
  Rational distance;
};

/// Samples of one size from a table. Rounded sums pick out the few candidates that need an exact
/// comparison. It refers to the table.
class SampleSpace {
 public:
  SampleSpace(const LossTable& table, std::int64_t samples);

  const Real& population_loss(std::size_t candidate) const { return population_[candidate]; }
  SampleView view(const Counts& counts) const;

  /// Whether `for_each` visits every count vector.
  bool is_enumerable() const;
  /// Visits every count vector with its probability; or, if there are too many, the samples that
  /// have one cell alone and some near the population, with no probability. Returns how many.
  std::size_t for_each(const std::function<void(const Counts&, const Rational&)>& visit) const;

  /// E max |Σ sign·loss|/n over samples and fair signs, to about 12 digits; nothing if there are
  /// too many of them.
  std::optional<Real> rademacher_average() const;

 private:
  const LossTable& table_;
  std::int64_t samples_;
  RoundedLosses rounded_;
  std::vector<Real> population_;
  std::vector<std::int64_t> rounded_population_;  ///< Times the size of the sample.
};

}  // namespace exactinfo
