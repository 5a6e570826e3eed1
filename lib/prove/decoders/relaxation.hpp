#pragma once

#include "lib/prove/decoders/rough.hpp"
#include "lib/prove/decoders/sparse_system.hpp"
#include "lib/prove/decoders/unknowns.hpp"
#include "verifiers/decoders/minorant.hpp"

namespace exactinfo {

/// The interval of a variable, and the line that stands in for -curvature·v·ln v.
template <class T>
struct MassRange {
  T low;
  T high;
  T slope = 0;
  T at_low = 0;
};

/// Where the relaxation of a nearby box ended.
template <class T>
struct WarmStart {
  T nu = 0.2;     ///< The multiplier of the distance.
  T gamma = 0.1;  ///< That of `max_cost`.
};

/// The convex programme whose dual points Minorant reads, solved by a primal-dual interior-point
/// method with Mehrotra's corrector (SIAM J. Optim. 2, 1992).
///
/// Every inequality is a *pair* of a primal and a dual slack, whose product is driven to zero. The
/// term -m·ln g is a pair too, of g and t, whose product is driven to m. An absolute value is the
/// sum of a plus and a minus part. It refers to the programme.
template <class T>
class FreeRelaxation {
 public:
  FreeRelaxation(const FreeProgramme& programme, bool has_masses);

  /// `delta` is in nats. `gap` is about how far the bound is expected to move.
  void start(std::vector<MassRange<T>> ranges, const T& delta, const T& gap,
             const WarmStart<T>& warm = {});
  WarmStart<T> warm_start() const { return {of_distance_.dual, of_max_cost_.dual}; }
  /// Returns false if it can make no progress.
  bool step();

  /// Once the iterate is feasible, how far its value is above the bound of its dual point.
  const T& gap() const { return gap_; }
  /// How much of the start's infeasibility is left, from 1 down.
  const T& infeasibility() const { return infeasibility_; }

  const std::vector<T>& masses() const { return masses_; }
  const T& decoder(std::size_t entry) const { return laws_[unknowns_.decoder_law(entry)]; }
  const T& router(std::size_t site, std::size_t z) const {
    return laws_[unknowns_.decoder_laws + (site * programme_.labels) + z];
  }
  /// Of the iterate, in nats.
  const T& distance() const { return distance_; }
  T loss() const;
  /// About what it would add to the loss to bring the cost within `max_cost`.
  T excess_cost() const {
    return programme_.max_cost ? of_max_cost_.dual * std::max(cost() - cap_, T(0)) : T(0);
  }
  /// The loss with lines in place of its concave terms.
  T relaxed_loss() const;
  const T& nu() const { return of_distance_.dual; }

  /// The dual point of the iterate, with each entry passed through `round`.
  template <class Round>
  std::vector<T> dual(Round round) {
    std::vector<T> entries = multipliers();
    for (T& entry : entries) entry = round(entry, false);
    for (std::size_t i = programme_.layout.strata; i < programme_.layout.shares; ++i)
      entries[i] = round(stratum_masses_[i - programme_.layout.strata], true);
    add_row_sums(entries);
    for (std::size_t i = programme_.layout.router_sums; i < programme_.layout.router_edges; ++i)
      entries[i] = round(entries[i], true);
    return entries;
  }
  /// Whether each t of the dual point last taken is too far above 0 for rounding to matter.
  bool has_clear_t(const std::vector<T>& entries) const;
  Minorant<Rough<T>>& minorant() { return minorant_; }

 private:
  static constexpr std::size_t kNone = ~std::size_t{0};

  struct Pair {
    T primal = 1;
    T dual = 0;
    T primal_step = 0;
    T dual_step = 0;
    T aim = 0;  ///< What the step is to add to the product.
  };
  /// -weight·mass·ln(law). An entry of a dead cell has no mass.
  struct LogTerm {
    std::size_t mass;
    std::size_t law;
    T weight;
    Pair pair = {};
  };
  /// weight·|first - second|.
  struct Absolute {
    std::size_t first;
    std::size_t second;
    T weight;
    Pair plus = {};
    Pair minus = {};

    T multiplier() const { return (minus.dual - plus.dual) / (minus.dual + plus.dual); }
  };
  /// weight·(first - second)², or with no second weight·first².
  struct Square {
    std::size_t first;
    std::size_t second;
    T weight;
  };
  struct Bounds {
    bool is_free = false;
    Pair lower;
    Pair upper;
  };

  void place_cap();
  void start_masses(const T& barrier);
  void start_laws(const T& barrier);
  T cost() const;
  void measure();
  void measure_distance();
  void assemble();
  void assemble_masses();
  void assemble_cost();
  void find_direction();

  T longest_step();

  template <class Visit>
  void for_each_pair(Visit visit);
  std::vector<T> multipliers() const;
  void add_row_sums(std::vector<T>& entries);

  bool is_free(std::size_t mass) const { return mass != kNone && bounds_[mass].is_free; }
  T mass_of(const LogTerm& term) const {
    return term.mass == kNone ? T(0) : term.weight * masses_[term.mass];
  }
  T mass_step_of(const LogTerm& term) const {
    return is_free(term.mass) ? term.weight * bounds_[term.mass].lower.primal_step : T(0);
  }
  T difference(const Square& square) const {
    return square.second == kNone ? laws_[square.first]
                                  : laws_[square.first] - laws_[square.second];
  }

  const FreeProgramme& programme_;
  bool has_masses_;
  Unknowns unknowns_;
  Minorant<Rough<T>> minorant_;
  const Coefficients<Rough<T>>& given_;
  /// `max_cost`, moved to leave some room above the least cost, or down to just past the greatest.
  T cap_;
  bool can_cap_bind_ = true;
  std::vector<LogTerm> logs_;        ///< By entry of the decoder, and then of the router.
  std::vector<Absolute> absolutes_;  ///< In the order of DualLayout.
  std::vector<Square> squares_;
  std::vector<T> shares_of_site_;  ///< p(y|x), by cell.

  std::vector<MassRange<T>> ranges_;
  T delta_;
  std::vector<T> masses_;
  std::vector<Bounds> bounds_;
  std::vector<T> laws_;
  std::vector<T> equalities_;  ///< The multipliers of the equations, by unknown.
  Pair of_distance_;
  Pair of_max_cost_;
  bool has_distance_ = false;

  std::vector<T> stratum_masses_;
  std::vector<T> label_masses_;  ///< By part of the distance and label.
  std::vector<T> prices_;
  T distance_ = 0;
  T gap_;
  T pair_count_;
  T infeasibility_;

  SparseSystem<T> system_;
  std::vector<T> residuals_;  ///< Negated, by unknown.
  std::vector<T> direction_;
};

extern template class FreeRelaxation<double>;
extern template class FreeRelaxation<Float>;

}  // namespace exactinfo
