#pragma once

#include "lib/model/pricing.hpp"

namespace exactinfo {

/// A cost between two rows that is a sum over their entries.
struct PairTerm {
  /// Σ_i term(a[i], b[i]). It is symmetric and not negative.
  std::function<Rational(const Row& a, const Row& b)> exact;
  /// Adds weight·term(a, b[i]) to each out[i], in doubles. For entries in [0, 1] that are each off
  /// by at most 2^-52, a term is off by at most 2^-49·weight. A term that has this is also zero for
  /// equal rows, and at most 2; one that has not is evaluated exactly wherever it may be needed.
  void (*add_rough)(double a, std::span<const double> b, double weight,
                    std::span<double> out) = nullptr;
  /// If set: the sum of `exact` over all unordered pairs of the rows, without visiting the pairs.
  Rational (*over_all_pairs)(std::span<const Row> rows) = nullptr;
};

/// A complexity measure, declared by its terms. Each is non-negative; an absent one is null.
struct Measure {
  /// Paid by every row of the decoder.
  std::function<Rational(const Row&)> row = nullptr;
  /// Paid once by each distinct row of a label. It is an integer.
  std::function<Rational(const Row&)> distinct_row = nullptr;
  /// Paid on each edge by each label that has a row at both ends.
  PairTerm decoder_edge = {};
  /// Paid on each edge by the router's rows at its ends.
  PairTerm router_edge = {};
  /// For a measure whose terms are tested for their sign only as they are priced: whether its form
  /// alone proves that none is negative.
  std::function<bool()> is_never_negative = nullptr;
};

/// A built-in one. For the user's own, see user_measure.hpp.
Measure measure(MeasureKind kind);

}  // namespace exactinfo
