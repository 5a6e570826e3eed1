#pragma once

#include "lib/floats/lane_sums.hpp"
#include "lib/floats/quick_log.hpp"

namespace exactinfo {

/// The terms of two rows of weights, with no magnitude. An infinite result is out of range, and a
/// NaN or a huge entry shows only in the sums.
template <class Vector, Integrand kIntegrand>
struct QuickTerms {
  using V = Bundle<Vector, 2>;
  using L = Lanes<V>;
  using P = Pair<V>;
  static constexpr std::size_t kRun = kQuickRunLength;
  static constexpr bool kReadsQ = kIntegrand != Integrand::log_p;

  /// The low part gathers what the high part loses, in plain doubles.
  static void gather(P& sum, const V& high, const V& low) {
    const P highs = P::sum(sum.high, high);
    sum = {highs.high, sum.low + (highs.low + low)};
  }

  static void gather(P& sum, const V& term) {
    const P highs = P::sum(sum.high, term);
    sum = {highs.high, sum.low + highs.low};
  }

  [[gnu::always_inline]] void add(const V& w, const V& v, LaneSums<V>& sums) const {
    gather(sums.p, w);
    sums.out_of_range = L::max(sums.out_of_range, -w);
    if constexpr (kReadsQ) {
      gather(sums.q, v);
      sums.out_of_range =
          L::max(sums.out_of_range, L::select(v < kLeastWeight, L::max(w, -v), V{}));
    }
    if constexpr (kIntegrand == Integrand::log_q_over_p) {
      // With t the rounded w/v, the rest e = w - t·v is exact, and w·ln(w/v) is within 2u²·w of
      // w·ln t + e.
      const V divisor = L::max(v, L::broadcast(kLeastWeight));
      const V ratio = w / divisor;
      const P g = quick_log(ratio, tables);
      const P term = P::product(-w, g.high);
      gather(sums.terms, term.high, L::fused(-w, g.low, term.low + L::fused(ratio, divisor, -w)));
    } else {
      const P g = quick_log(kReadsQ ? v : w, tables);
      const P term = P::product(w, g.high);
      gather(sums.terms, term.high, L::fused(w, g.low, term.low));
    }
  }

  static void finish(LaneSums<V>& sums) {
    for (P* sum : {&sums.p, &sums.q, &sums.terms}) *sum = P::sum(sum->high, sum->low);
  }

  const QuickLogTables& tables = QuickLogTables::get();
};

}  // namespace exactinfo
