#pragma once

#include <vector>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// Adds many fractions, each to a partial sum of about its own length. A running total would grow
/// with every new denominator, and make the time quadratic.
class BalancedSum {
 public:
  void add(const Rational& term) {
    short_part_ += term;
    if (short_part_.denominator().is_small()) return;
    Rational carry = std::exchange(short_part_, {});
    while (!long_parts_.empty() && long_parts_.back().bits() <= 2 * carry.bits()) {
      carry += long_parts_.back();
      long_parts_.pop_back();
    }
    long_parts_.push_back(std::move(carry));
  }

  Rational value() const {
    Rational total = short_part_;
    for (auto part = long_parts_.rbegin(); part != long_parts_.rend(); ++part) total += *part;
    return total;
  }

 private:
  Rational short_part_;
  std::vector<Rational> long_parts_;  ///< Each over twice as long as the next.
};

}  // namespace exactinfo
