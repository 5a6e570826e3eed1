#pragma once

#include "lib/information/encoding.hpp"
#include "verifiers/decoders/free_pairs.hpp"

namespace exactinfo {

/// A minimum over R×G, and all the pairs that attain it; none if it is +∞, or if the
/// decoders are free.
struct Least {
  Real value = Real::infinity();
  std::vector<std::size_t> pairs;
};

/// One encoder against every pair of a class. Each quantity is computed once, when asked, and each
/// term once for its router or its decoder. It refers to the class and to the encoder.
class Profile {
 public:
  Profile(const PairClass& pairs, const Table& encoder);

  const PairClass& pairs() const { return pairs_; }
  const Encoding& law() const { return law_; }
  const Real& dec_gap(std::size_t pair);
  const Real& prior_gap(std::size_t pair);
  /// dec_gap + beta·prior_gap.
  Real gaps(std::size_t pair);
  Real marginal_kl(std::size_t pair);

  /// The least loss, from reconstruction and rate; and A, from the gaps.
  const Least& loss();
  const Least& cost();
  /// I(Y;Z|X).
  Real information() const;
  /// I(Y;Z|X) - A/(1 - beta); undefined for beta >= 1.
  Real score();
  const Real& distance(Distance kind);
  /// The cheapest pair that agrees with the induced one where that is live, if there is any.
  std::optional<std::size_t> induced_pair() const;
  /// The cost of that pair; with free decoders, of one such.
  std::optional<Rational> induced_cost() const;
  /// Whether the class has such a pair. If this is true, `induced_cost` has a value.
  Truth has_induced_pair() const;
  /// For free decoders.
  const BestPair& best_pair() const { return pairs_.free().best(law_); }
  /// Bounds on a quantity at every pair that attains the least loss.
  Real at_best(PairQuantity quantity);

  /// For beta > 0, the lambda below which every pair that attains A has no gaps; 0 if the induced
  /// pair is not in the class.
  Real faithful_lambda();

 private:
  const Table& router(std::size_t index) const;
  Least least(const std::vector<Real>& of_routers, const std::vector<Real>& of_decoders) const;
  Real at_pair(PairQuantity quantity, std::size_t pair);
  void compute_gaps();

  const PairClass& pairs_;
  Encoding law_;
  std::vector<Real> dec_gaps_;
  std::vector<Real> prior_gaps_;
  std::optional<Least> loss_;
  std::optional<Least> cost_;
  std::array<std::optional<Real>, 2> distances_;
};

}  // namespace exactinfo
