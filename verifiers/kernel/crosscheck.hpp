#pragma once

#include "verifiers/kernel/names.hpp"

namespace exactinfo {

/// Compares floating-point results with the truth.
class Crosschecker {
 public:
  /// Throws InputError if the expression has no meaning, or the results do not fit its rows.
  Crosschecker(const Crosscheck& crosscheck, const Instance& instance, Names& names);

  /// The judgement has the values of the first result that is the worst by its verdict.
  void operator()(Facts& facts, Judgement& judgement) const;

  /// The divergences of tables that the expression names.
  const std::vector<TableUse>& uses() const { return uses_; }

 private:
  Real truth_at(Facts& facts, std::size_t index) const;

  Crosscheck crosscheck_;
  Number truth_;
  std::vector<TableUse> uses_;
};

/// Whether |got - truth| <= max(atol, ulps·spacing). An infinity matches only what rounds to it.
Truth matches(double got, const Real& truth, const Crosscheck& crosscheck);

}  // namespace exactinfo
