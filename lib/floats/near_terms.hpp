#pragma once

#include "lib/floats/lane_entries.hpp"

namespace exactinfo {

/// For valid weights, with d = c·v/w - 1: the sums of w, of w·d in place of v, and of the terms
/// w·(ln(1 + d) - d), none of which is positive. A row is out of range unless each entry has
/// |d| <= 2^-10, or is 0 in both rows.
template <class Vector>
struct NearTerms {
  using V = Bundle<Vector, 2>;
  using L = Lanes<V>;
  using P = Pair<V>;
  static constexpr std::size_t kRun = kRunLength;
  static constexpr bool kReadsQ = true;

  [[gnu::always_inline]] void add(const V& w, const V& v, LaneSums<V>& sums) const {
    const P weight{w, V{}};
    const P excess = P::product(v, L::broadcast(scale)) - weight;
    const auto is_near = (w >= kLeastWeight) & (magnitude(excess.high) <= w * 0x1p-10);
    const P d = where(is_near, excess / P{L::max(w, L::broadcast(kLeastWeight)), V{}});
    sums.p = sums.p + weight;
    sums.q = sums.q + excess;
    sums.terms = sums.terms + (weight * log_remainder(d, tables));
    raise_where(~is_near & (w + v > 0), sums.out_of_range);
  }

  double scale;  ///< c
  const ElementaryTables& tables = ElementaryTables::get();
};

}  // namespace exactinfo
