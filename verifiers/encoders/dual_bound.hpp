#pragma once

// Bounds on every stochastic encoder at once, from a dual point.
//
// For any laws a(z|s) and b(s|z), or any that sum to less than 1, Gibbs' inequality gives
// d(q) <= E[-ln(a·b)]. So L - nu·d is at least an expression that is linear in q but for its
// entropy, and whose minimum over each cell has a closed form.

#include "verifiers/encoders/profile.hpp"

namespace exactinfo {

/// What is asked of a class of encoders.
struct EncoderQuestion {
  /// `reference_loss` is the profiled loss of q*; `digits` sets the width of an enclosure.
  EncoderQuestion(EncoderGoal asked, const EncoderProblem& problem, Real reference,
                  std::optional<int> digits);

  EncoderGoal goal;
  Distance distance;
  Rational delta;  ///< 0 where the goal has no bad set.
  Real reference_loss;
  /// The answer is wanted to within 2^-width_bits, and so bounds are rounded at a finer `bits`.
  std::int64_t width_bits;
  std::int64_t bits;
};

/// Every encoder of finite loss with one pair has loss_weight·L - distance_weight·d >= level.
struct PairBound {
  Rational loss_weight;
  Rational distance_weight;
  Real level;  ///< A rational, or +∞ if no encoder has a finite loss.

  /// A lower bound on L where d >= delta, and an upper bound on d where L <= loss.
  Real least_loss(const Rational& delta) const;
  Real most_distance(const Real& loss) const;
  /// The one of the two that the question minimises: L, or -d.
  Real least(const EncoderQuestion& question) const;
};

/// The prices -ln(a·b) of a dual point, in nats.
class Prices {
 public:
  /// Throws InputError unless a and b are sub-probability laws whose product is positive at every
  /// allowed label. Skipping a zero would be unsound.
  Prices(const PairClass& pairs, std::size_t pair, const Dual& dual, Distance distance, int bits);

  const Enclosure& at(std::size_t x, std::size_t y, std::size_t z) const {
    return prices_[index(x, y, z)];
  }

 private:
  std::size_t index(std::size_t x, std::size_t y, std::size_t z) const;

  const PairClass& pairs_;
  bool per_input_;
  std::vector<Enclosure> prices_;
};

/// Throws InputError if the dual point is not valid.
PairBound pair_bound(const PairClass& pairs, std::size_t pair, const Dual& dual,
                     const EncoderQuestion& question);

/// Whether an encoder meets the question's constraint, and the quantity that it minimises, L or -d.
std::pair<Truth, Real> objective(Profile& profile, const EncoderQuestion& question);
/// That quantity; +∞ unless the encoder is proved to meet the constraint.
Real attained(Profile& profile, const EncoderQuestion& question);
inline Real attained(const PairClass& pairs, const Table& encoder,
                     const EncoderQuestion& question) {
  Profile profile(pairs, encoder);
  return attained(profile, question);
}

}  // namespace exactinfo
