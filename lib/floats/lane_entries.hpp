#pragma once

// Entries of any kind as weights, for the terms that are computed in double-doubles.

#include <limits>

#include "lib/floats/lane_sums.hpp"

namespace exactinfo {

template <class V>
V magnitude(const V& x) {
  return Lanes<V>::max(x, -x);
}

template <class V>
Pair<V> where(const typename Lanes<V>::Bits& mask, const Pair<V>& x) {
  return {Lanes<V>::select(mask, x.high, V{}), Lanes<V>::select(mask, x.low, V{})};
}

template <class V>
void raise_where(const typename Lanes<V>::Bits& mask, V& flag) {
  flag = Lanes<V>::select(mask, Lanes<V>::broadcast(1), flag);
}

/// The largest entry of a row of logs, and otherwise 0.
template <class Vector>
[[gnu::flatten]] double shift_of(const FloatRow& row) {
  using V = Bundle<Vector, 4>;
  using Block = RowBlock<V, kRunLength>;
  if (!row.holds_logs()) return 0;
  V most = Lanes<V>::broadcast(-std::numeric_limits<double>::infinity());
  for (std::size_t first = 0; first < row.size; first += Block::kEntries) {
    const Block block(row, first);
    for (std::size_t i = 0; i < block.size(); ++i) most = Lanes<V>::max(block[i], most);
  }
  Vector folded = most.parts[0];
  for (const Vector& part : most.parts) folded = part > folded ? part : folded;
  double result = folded[0];
  for (std::size_t i = 1; i < V::kPartWidth; ++i) result = folded[i] > result ? folded[i] : result;
  return result;
}

/// The entries of one row in each lane.
template <class V>
struct LaneEntries {
  using L = Lanes<V>;
  using P = Pair<V>;
  using Mask = typename L::Bits;

  P weight;      ///< 0 unless it is kept.
  P argument;    ///< The log, in a row of logs; otherwise the weight, or 1 if it is not kept.
  Mask kept;     ///< Its weight counts.
  Mask present;  ///< Its probability is not 0.
  Mask valid;

  /// Whatever x holds, `log` and `exp` get only arguments within their ranges.
  template <bool kLogs>
  [[gnu::always_inline]] static LaneEntries read(const V& x, double shift,
                                                 const ElementaryTables& tables) {
    if constexpr (kLogs) {
      constexpr double kInfinity = std::numeric_limits<double>::infinity();
      const P shifted = P::sum(x, L::broadcast(-shift));
      const Mask kept = (shifted.high >= kLeastLog) & (magnitude(shifted.low) < 1);
      const Mask valid = (x < kInfinity) & (kept | (shifted.high < kLeastLog));
      return {where(kept, exp(where(kept, shifted), tables)), shifted, kept, x > -kInfinity, valid};
    } else {
      const Mask valid = (x >= 0) & (x <= kMostWeight);
      const Mask kept = valid & (x >= kLeastWeight);
      return {{L::select(kept, x, V{}), V{}},
              {L::select(kept, x, L::broadcast(1)), V{}},
              kept,
              x > 0,
              valid};
    }
  }
};

/// What the terms that read two rows of any kind have in common.
template <class Vector>
struct TwoRowTerms {
  using V = Bundle<Vector, 2>;
  static constexpr std::size_t kRun = kRunLength;
  static constexpr bool kReadsQ = true;

  explicit TwoRowTerms(const RowJob& own)
      : job(own), p_shift(shift_of<Vector>(own.p)), q_shift(shift_of<Vector>(own.q)) {}

  LaneEntries<V> read_p(const V& x) const { return read(x, p_logs, p_shift); }
  LaneEntries<V> read_q(const V& y) const { return read(y, q_logs, q_shift); }

  [[gnu::flatten, gnu::noinline]] LaneEntries<V> read(const V& x, bool holds_logs,
                                                      double shift) const {
    return holds_logs ? LaneEntries<V>::template read<true>(x, shift, tables)
                      : LaneEntries<V>::template read<false>(x, shift, tables);
  }

  const RowJob& job;
  double p_shift;
  double q_shift;
  bool p_logs = job.p.holds_logs();
  bool q_logs = job.q.holds_logs();
  const ElementaryTables& tables = ElementaryTables::get();
};

}  // namespace exactinfo
