#pragma once

#include "verifiers/samples/loss_table.hpp"

namespace exactinfo {

/// For each bad candidate of a table in which the reference beats them all, the rate
/// inf over t > 0 of E exp(-t·(loss - reference's loss)). By Markov's inequality, its n-th power
/// bounds the chance that the candidate ties or beats the reference on n samples.
class ChernoffRates {
 public:
  /// It refers to the table.
  explicit ChernoffRates(const LossTable& table);

  /// The sum of the n-th powers.
  Real sum(const Integer& samples) const;
  /// The least n >= 1 at which that is at most eta; two bounds, if rounding cannot tell.
  Real least_samples(const Rational& eta) const;

 private:
  std::vector<Real> rates_;
};

}  // namespace exactinfo
