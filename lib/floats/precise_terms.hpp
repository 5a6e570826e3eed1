#pragma once

#include "lib/floats/lane_entries.hpp"

namespace exactinfo {

template <class Vector, Integrand kIntegrand, bool kLogsP, bool kLogsQ>
struct PreciseTerms {
  using V = Bundle<Vector, 4>;
  using P = Pair<V>;
  using Entries = LaneEntries<V>;
  using Mask = typename Entries::Mask;
  static constexpr std::size_t kRun = kRunLength;
  static constexpr bool kReadsQ = kIntegrand != Integrand::log_p;
  /// e^-2000 times any difference of two doubles is below kLeastWeight.
  static constexpr double kVanishingLog = -2000;

  template <bool kLogs>
  [[gnu::always_inline]] P log_of(const Entries& entries) const {
    return kLogs ? entries.argument : log(entries.argument, tables);
  }

  template <bool kLogs>
  [[gnu::always_inline]] static void add_weight(const Entries& entries, P& rest, V& tops) {
    if constexpr (kLogs) {
      const Mask is_top = entries.argument.high >= 0;
      tops = tops + Lanes<V>::select(is_top, entries.weight.high, V{});
      rest = rest + where(~is_top, entries.weight);
    } else {
      rest = rest + entries.weight;
    }
  }

  [[gnu::always_inline]] void add(const V& x, const V& y, LaneSums<V>& sums) const {
    const Entries p = Entries::template read<kLogsP>(x, p_shift, tables);
    Mask out_of_range = ~p.valid;
    P g;
    V computed_log{};
    if constexpr (kIntegrand == Integrand::log_p) {
      g = log_of<kLogsP>(p);
    } else {
      const Entries q = Entries::template read<kLogsQ>(y, q_shift, tables);
      if constexpr (kIntegrand == Integrand::log_q) {
        g = log_of<kLogsQ>(q);
      } else if constexpr (!kLogsP && !kLogsQ) {
        // One log in place of two, and its error shrinks as the laws draw together.
        g = log(q.argument / p.argument, tables);
      } else {
        const P own = log_of<kLogsP>(p);
        const P other = log_of<kLogsQ>(q);
        g = other - own;
        if constexpr (kLogsP != kLogsQ) computed_log = magnitude(kLogsP ? other.high : own.high);
      }
      const Mask matters = kLogsP ? p.argument.high > kVanishingLog : p.present;
      const Mask too_small = kLogsQ ? matters & (q.argument.high < kDeepestLog) : p.kept & ~q.kept;
      out_of_range = out_of_range | ~q.valid | (q.present & too_small);
      raise_where(p.present & ~q.present, sums.infinite);
      add_weight<kLogsQ>(q, sums.q, sums.q_tops);
    }
    g = where(p.kept, g);
    add_weight<kLogsP>(p, sums.p, sums.p_tops);
    sums.terms = sums.terms + (p.weight * g);
    sums.magnitude = sums.magnitude + (p.weight.high * (magnitude(g.high) + computed_log));
    raise_where(out_of_range, sums.out_of_range);
  }

  double p_shift;
  double q_shift;
  const ElementaryTables& tables = ElementaryTables::get();
};

}  // namespace exactinfo
