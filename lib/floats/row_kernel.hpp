#pragma once

// The kernel behind row_sums.hpp. It is compiled once for each set of instructions, and the linker
// keeps any one copy of an inline function. So all arithmetic here must depend on Vector.

#include <limits>

#include "lib/floats/bundle.hpp"
#include "lib/floats/row_sums.hpp"

namespace exactinfo {

/// The parts of RowSums, in each lane.
template <class V>
struct LaneSums {
  Pair<V> p, q, terms;
  V magnitude{};
  V infinite{}, out_of_range{};  ///< Positive if there was such an entry.

  [[gnu::flatten]] LaneSums operator+(const LaneSums& other) const {
    return {p + other.p,
            q + other.q,
            terms + other.terms,
            magnitude + other.magnitude,
            infinite + other.infinite,
            out_of_range + other.out_of_range};
  }
  /// With its lanes picked by `pick`.
  template <class Function>
  auto picked(Function pick) const {
    using W = decltype(pick(magnitude));
    const auto pair = [&](const Pair<V>& x) { return Pair<W>{pick(x.high), pick(x.low)}; };
    return LaneSums<W>{pair(p),         pair(q),        pair(terms),
                       pick(magnitude), pick(infinite), pick(out_of_range)};
  }
};

template <class Vector>
class RowKernel {
 public:
  static RowSums sum(Integrand integrand, const FloatRow& p, const FloatRow& q) {
    if (integrand == Integrand::log_p) return sum<Integrand::log_p>(p, p);
    return integrand == Integrand::log_q ? sum<Integrand::log_q>(p, q)
                                         : sum<Integrand::log_q_over_p>(p, q);
  }

 private:
  using V = Bundle<Vector, 4>;
  using Single = Bundle<Vector, 1>;
  using Sums = LaneSums<Single>;
  using L = Lanes<V>;
  using P = Pair<V>;
  using Mask = typename L::Bits;
  static constexpr std::size_t kWidth = L::kWidth;
  static constexpr std::size_t kBlock = kRunLength * kWidth;
  static constexpr double kInfinity = std::numeric_limits<double>::infinity();
  /// e^-2000 times any difference of two doubles is below kLeastWeight.
  static constexpr double kVanishingLog = -2000;

  /// The entries of one row in each lane.
  struct Entries {
    P weight;      ///< 0 unless it is kept.
    P argument;    ///< The log, in a row of logs; otherwise the weight, or 1 if it is not kept.
    Mask kept;     ///< Its weight counts.
    Mask present;  ///< Its probability is not 0.
    Mask valid;
  };

  struct Block {
    V runs[kRunLength];
    /// Returns the number of vectors filled.
    std::size_t load(const FloatRow& row, std::size_t first) {
      const std::size_t left = row.size - first;
      const std::size_t count = left < kBlock ? (left + kWidth - 1) / kWidth : kRunLength;
      row.copy(first, count * kWidth, reinterpret_cast<double*>(runs));
      return count;
    }
  };

  const FloatRow& p_;
  const FloatRow& q_;
  double p_shift_;
  double q_shift_;
  const ElementaryTables& tables_ = ElementaryTables::get();

  RowKernel(const FloatRow& p, const FloatRow& q)
      : p_(p), q_(q), p_shift_(shift(p)), q_shift_(&p == &q ? p_shift_ : shift(q)) {}

  static V magnitude(V x) { return L::select(x < 0, -x, x); }
  static P where(Mask mask, const P& x) {
    return {L::select(mask, x.high, V{}), L::select(mask, x.low, V{})};
  }

  [[gnu::flatten]] static double shift(const FloatRow& row) {
    if (!row.holds_logs()) return 0;
    V most = L::broadcast(-kInfinity);
    Block block;
    for (std::size_t first = 0; first < row.size; first += kBlock) {
      const std::size_t count = block.load(row, first);
      for (std::size_t i = 0; i < count; ++i)
        most = L::select(block.runs[i] > most, block.runs[i], most);
    }
    Vector folded = most.parts[0];
    for (const Vector& part : most.parts) folded = part > folded ? part : folded;
    double result = folded[0];
    for (std::size_t i = 1; i < V::kPartWidth; ++i)
      result = folded[i] > result ? folded[i] : result;
    return result;
  }

  /// Whatever x holds, `log` and `exp` get only arguments within their ranges.
  template <bool kLogs>
  [[gnu::always_inline]] Entries read(V x, double shift) const {
    if constexpr (kLogs) {
      const P shifted = P::sum(x, L::broadcast(-shift));
      const Mask kept = (shifted.high >= kLeastLog) & (magnitude(shifted.low) < 1);
      const Mask valid = (x < kInfinity) & (kept | (shifted.high < kLeastLog));
      return {where(kept, exp(where(kept, shifted), tables_)), shifted, kept, x > -kInfinity,
              valid};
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

  template <bool kLogs>
  [[gnu::always_inline]] P log_of(const Entries& entries) const {
    return kLogs ? entries.argument : log(entries.argument, tables_);
  }

  template <Integrand kIntegrand, bool kLogsP, bool kLogsQ>
  [[gnu::always_inline]] void add(V x, V y, LaneSums<V>& sums) const {
    const Entries p = read<kLogsP>(x, p_shift_);
    Mask out_of_range = ~p.valid;
    P g;
    V computed_log{};
    if constexpr (kIntegrand == Integrand::log_p) {
      g = log_of<kLogsP>(p);
    } else {
      const Entries q = read<kLogsQ>(y, q_shift_);
      if constexpr (kIntegrand == Integrand::log_q) {
        g = log_of<kLogsQ>(q);
      } else if constexpr (!kLogsP && !kLogsQ) {
        // One log in place of two, and its error shrinks as the laws draw together.
        g = log(q.argument / p.argument, tables_);
      } else {
        const P own = log_of<kLogsP>(p);
        const P other = log_of<kLogsQ>(q);
        g = other - own;
        if constexpr (kLogsP != kLogsQ) computed_log = magnitude(kLogsP ? other.high : own.high);
      }
      const Mask matters = kLogsP ? p.argument.high > kVanishingLog : p.present;
      const Mask too_small = kLogsQ ? matters & (q.argument.high < kDeepestLog) : p.kept & ~q.kept;
      out_of_range = out_of_range | ~q.valid | (q.present & too_small);
      sums.infinite = L::select(p.present & ~q.present, L::broadcast(1), sums.infinite);
      sums.q = sums.q + q.weight;
    }
    g = where(p.kept, g);
    sums.p = sums.p + p.weight;
    sums.terms = sums.terms + (p.weight * g);
    sums.magnitude = sums.magnitude + (p.weight.high * (magnitude(g.high) + computed_log));
    sums.out_of_range = L::select(out_of_range, L::broadcast(1), sums.out_of_range);
  }

  template <Integrand kIntegrand, bool kLogsP, bool kLogsQ>
  [[gnu::flatten, gnu::noinline]] Sums sum_block(std::size_t first) const {
    Block p;
    Block q;
    const std::size_t count = p.load(p_, first);
    if constexpr (kIntegrand != Integrand::log_p) q.load(q_, first);
    const Block& other = kIntegrand == Integrand::log_p ? p : q;
    LaneSums<V> sums;
    for (std::size_t i = 0; i < count; ++i)
      add<kIntegrand, kLogsP, kLogsQ>(p.runs[i], other.runs[i], sums);
    const auto part = [&](std::size_t i) {
      return sums.picked([i](const V& x) { return Single{{x.parts[i]}}; });
    };
    return (part(0) + part(1)) + (part(2) + part(3));
  }

  using BlockSum = Sums (RowKernel::*)(std::size_t) const;

  Sums sum_blocks(BlockSum block_sum, std::size_t first, std::size_t count) const {
    if (count == 1) return (this->*block_sum)(first * kBlock);
    const std::size_t half = count / 2;
    return sum_blocks(block_sum, first, half) + sum_blocks(block_sum, first + half, count - half);
  }

  /// Leaves the total of all lanes in each.
  template <std::size_t kDistance = V::kPartWidth / 2>
  [[gnu::flatten]] static Sums across_lanes(const Sums& sums) {
    const Sums total = sums + sums.picked([](const Single& x) {
      return Lanes<Single>::template exchange<kDistance>(x);
    });
    if constexpr (kDistance > 1) return across_lanes<kDistance / 2>(total);
    return total;
  }

  template <Integrand kIntegrand>
  static BlockSum choose(bool logs_p, bool logs_q) {
    if constexpr (kIntegrand != Integrand::log_p) {
      if (logs_p && !logs_q) return &RowKernel::sum_block<kIntegrand, true, false>;
      if (logs_q && !logs_p) return &RowKernel::sum_block<kIntegrand, false, true>;
    }
    return logs_p ? &RowKernel::sum_block<kIntegrand, true, true>
                  : &RowKernel::sum_block<kIntegrand, false, false>;
  }

  template <Integrand kIntegrand>
  static RowSums sum(const FloatRow& p, const FloatRow& q) {
    const RowKernel kernel(p, q);
    const Sums sums = across_lanes(kernel.sum_blocks(
        choose<kIntegrand>(p.holds_logs(), q.holds_logs()), 0, (p.size + kBlock - 1) / kBlock));
    const auto first = [](const Pair<Single>& x) { return DoubleDouble{x.high[0], x.low[0]}; };
    return {first(sums.p),        first(kIntegrand == Integrand::log_p ? sums.p : sums.q),
            first(sums.terms),    sums.magnitude[0],
            kernel.p_shift_,      kernel.q_shift_,
            sums.infinite[0] > 0, sums.out_of_range[0] > 0};
  }
};

}  // namespace exactinfo
