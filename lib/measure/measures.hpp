#pragma once

#include "lib/model/instance.hpp"

namespace exactinfo {

/// A cost between two rows that is a sum over their entries.
struct PairTerm {
  /// Σ_i term(a[i], b[i]). It is symmetric, zero for equal rows, and at most 2.
  Rational (*exact)(const Row& a, const Row& b);
  /// Adds weight·term(a, b[i]) to each out[i], in doubles. For entries in [0, 1] that are each off
  /// by at most 2^-52, a term is off by at most 2^-49·weight.
  void (*add_rough)(double a, std::span<const double> b, double weight, std::span<double> out);
};

/// A complexity measure, declared by its terms. Each is non-negative; an absent one is null.
struct Measure {
  std::string_view definition;
  /// Paid by every row of the decoder.
  Rational (*row)(const Row&) = nullptr;
  /// Paid once by each distinct row of a label. It is an integer.
  Rational (*distinct_row)(const Row&) = nullptr;
  /// Paid on each edge by each label that has a row at both ends.
  const PairTerm* decoder_edge = nullptr;
  /// Paid on each edge by the router's rows at its ends.
  const PairTerm* router_edge = nullptr;
  /// An upper bound on `row` and `distinct_row` for any row made of some of these weights.
  Rational (*row_ceiling)(const Row&) = nullptr;
};

const Measure& measure(MeasureKind kind);

}  // namespace exactinfo
