#pragma once

#include "lib/number/fixed_point.hpp"
#include "verifiers/samples/loss_table.hpp"

namespace exactinfo {

/// The losses of a table as integers, for samples of size n. Each is below its true value by less
/// than kError units, and n times any of them is below 2^60.
///
/// An infinite loss stands as a finite one that no sample of finite losses can reach. That changes
/// no empirical minimiser, since the reference is always finite.
struct RoundedLosses {
  static constexpr std::int64_t kError = 2;

  RoundedLosses(const LossTable& table, std::int64_t samples);

  std::int64_t at(std::size_t cell, std::size_t candidate) const {
    return by_cell[cell][candidate];
  }
  Rational unit() const { return Rational::power_of_two(-bits); }

  std::int64_t bits = 0;
  Rational infinite_loss;
  std::vector<std::vector<std::int64_t>> by_cell;
};

}  // namespace exactinfo
