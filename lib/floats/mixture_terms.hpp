#pragma once

#include "lib/floats/lane_entries.hpp"

namespace exactinfo {

/// For valid rows, with a and b their scaled weights and m the mean of the two: the terms
/// a·ln(a/m) + b·ln(b/m), and their magnitude.
template <class Vector>
struct MixtureTerms : TwoRowTerms<Vector> {
  using V = typename TwoRowTerms<Vector>::V;
  using L = Lanes<V>;
  using P = Pair<V>;

  [[gnu::always_inline]] void add(const V& x, const V& y, LaneSums<V>& sums) const {
    const P a = this->read_p(x).weight * P::constant(this->job.p_scale);
    const P b = this->read_q(y).weight * P::constant(this->job.q_scale);
    const P mean = (a + b) * P::constant({0.5, 0});
    P terms;
    for (const P* own : {&a, &b}) {
      const auto is_kept = own->high > 0;
      const P ratio = where(is_kept, *own / mean);
      const P term =
          *own * log(P{L::select(is_kept, ratio.high, L::broadcast(1)), ratio.low}, this->tables);
      terms = terms + term;
      sums.magnitude = sums.magnitude + magnitude(term.high);
    }
    sums.terms = sums.terms + terms;
  }
};

}  // namespace exactinfo
