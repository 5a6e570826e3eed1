#pragma once

#include "lib/floats/lane_entries.hpp"

namespace exactinfo {

/// For valid rows, with c the scale of q and d = c·v/w - 1: the sums of w, of w·d in place of v,
/// and of the terms w·(ln(1 + d) - d), none of which is positive. A row is out of range unless each
/// entry has |d| <= 2^-10, or is absent from both rows, or is a negligible log in both.
template <class Vector>
struct NearTerms : TwoRowTerms<Vector> {
  using V = typename TwoRowTerms<Vector>::V;
  using L = Lanes<V>;
  using P = Pair<V>;

  [[gnu::always_inline]] void add(const V& x, const V& y, LaneSums<V>& sums) const {
    const auto own = this->read_p(x);
    const auto other = this->read_q(y);
    const P excess = (other.weight * P::constant(this->job.q_scale)) - own.weight;
    const auto is_near = own.kept & (magnitude(excess.high) <= own.weight.high * 0x1p-10);
    const P d = where(
        is_near, excess / P{L::max(own.weight.high, L::broadcast(kLeastWeight)), own.weight.low});
    sums.p = sums.p + own.weight;
    sums.q = sums.q + where(is_near, excess);
    sums.terms = sums.terms + (own.weight * log_remainder(d, this->tables));
    auto is_left = ~own.present & ~other.present;
    if (this->p_logs && this->q_logs) is_left = is_left | (~own.kept & ~other.kept);
    raise_where(~(is_near | is_left), sums.out_of_range);
  }
};

}  // namespace exactinfo
