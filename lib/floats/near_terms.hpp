#pragma once

#include "lib/floats/lane_entries.hpp"

namespace exactinfo {

/// For valid rows, with d = c·v/w - 1: the sums of w, of w·d in place of v, and of the terms
/// w·(ln(1 + d) - d), none of which is positive. A row is out of range unless each entry has
/// |d| <= 2^-10, or is absent from both rows, or is a negligible log in both.
template <class Vector>
struct NearTerms {
  using V = Bundle<Vector, 2>;
  using L = Lanes<V>;
  using P = Pair<V>;
  using Entries = LaneEntries<V>;
  static constexpr std::size_t kRun = kRunLength;
  static constexpr bool kReadsQ = true;

  [[gnu::always_inline]] void add(const V& x, const V& y, LaneSums<V>& sums) const {
    const Entries own = Entries::read(x, p, tables);
    const Entries other = Entries::read(y, q, tables);
    const P excess = (other.weight * P::constant({scale, 0})) - own.weight;
    const auto is_near = own.kept & (magnitude(excess.high) <= own.weight.high * 0x1p-10);
    const P d = where(
        is_near, excess / P{L::max(own.weight.high, L::broadcast(kLeastWeight)), own.weight.low});
    sums.p = sums.p + own.weight;
    sums.q = sums.q + where(is_near, excess);
    sums.terms = sums.terms + (own.weight * log_remainder(d, tables));
    auto is_left = ~own.present & ~other.present;
    if (p.holds_logs && q.holds_logs) is_left = is_left | (~own.kept & ~other.kept);
    raise_where(~(is_near | is_left), sums.out_of_range);
  }

  RowReading p;
  RowReading q;
  double scale;  ///< c
  const ElementaryTables& tables = ElementaryTables::get();
};

}  // namespace exactinfo
