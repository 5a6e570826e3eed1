#pragma once

#include "lib/information/divergence.hpp"
#include "lib/model/shaped_table.hpp"
#include "lib/number/real.hpp"

namespace exactinfo {

/// The entries of a law and their natural logs. Both are 0 for an entry that is absent.
template <class Number>
struct LawEntries {
  std::vector<Number> probabilities;
  std::vector<Number> logs;
  std::vector<bool> has_mass;
};

/// One law over finitely many symbols, from integer weights or from logits. It owns its data.
class Law {
 public:
  explicit Law(const Row& row);
  /// At least one logit is not masked. Unless they are normalised, they are the logs of the
  /// entries.
  explicit Law(std::span<const Logit> logits, bool is_normalised = true);

  std::size_t size() const { return weights_.columns(); }
  bool is_positive(std::size_t i) const { return weights_[0].is_positive(i); }
  /// Whether its entries are rational. If not, no law with rational entries equals it, since
  /// the ratio of two entries is e to a rational power other than 0.
  bool is_rational() const { return logits_.empty(); }
  /// One row: the law if it is rational, and otherwise its support.
  const Table& weights() const { return weights_; }
  /// The natural log of each positive entry, and 0 for the others.
  std::vector<Enclosure> logs(int bits) const;

  LawEntries<Real> entries() const;

  friend bool operator==(const Law& a, const Law& b) {
    return a.logits_ == b.logits_ && (a.is_rational() || a.is_normalised_ == b.is_normalised_) &&
           same_law(a.weights_[0], b.weights_[0]);
  }

 private:
  Table weights_;
  std::vector<Rational> logits_;  ///< Less their maximum if normalised, and 0 where masked.
  bool is_normalised_ = true;
};

/// Of each row, or of one.
std::vector<Law> laws_of(const ShapedTable& table, std::optional<std::size_t> only);

/// Of two laws of one size; the entropy is that of `p`. A zero and an infinity are exact.
Real divergence(Divergence kind, const Law& p, const Law& q, Unit unit);
/// The mean over the rows of tables of one shape.

Real mean_divergence(Divergence kind, std::vector<Law> p, std::vector<Law> q, Unit unit);

}  // namespace exactinfo
