#pragma once

#include "lib/base/control.hpp"
#include "verifiers/encoders/blocks.hpp"

namespace exactinfo {

/// The best encoder met so far for a question, and its value of L or -d.
struct BestEncoder {
  std::optional<Table> encoder;
  Real value = Real::infinity();
  bool in_doubt = false;

  /// Takes the encoder if it is feasible and strictly better, and says whether it did.
  bool offer(const PairClass& pairs, const Table& candidate, const EncoderQuestion& question);
};

/// A depth-first walk over the hard encoders, for one pair, one block a level.
///
/// A better encoder has L and d on the right sides of two levels, and so also A·L - B·d for any
/// weights A, B >= 0. Each such sum is bounded below by integers, rounded down, and a branch is
/// dropped when one of them is too high. A tie in the loss is closed by the same bound, exactly.
class HardWalk {
 public:
  /// Throws InputError if the dual point, which only suggests weights and prices, is not valid.
  HardWalk(const PairClass& pairs, const Blocks& blocks, std::size_t pair, const Dual& dual,
           const EncoderQuestion& question);

  /// A lower bound on the question's quantity, L or -d, before any branching.
  Real root_bound() const;
  /// Returns false if it was stopped, or used up `budget`, before it had covered every encoder.
  bool cover(BestEncoder& best, const Control& control, std::int64_t& budget);

 private:
  struct Plane {
    Rational loss_weight;
    Rational distance_weight;
    std::vector<std::vector<std::int64_t>> terms;  ///< By depth and option.
    std::vector<std::int64_t> rest;                ///< The least that the depths from here on add.
    std::int64_t limit = 0;                        ///< No better encoder has a larger sum.
  };

  void add_plane(const Rational& loss_weight, const Rational& distance_weight);
  void arrange();
  Real root_bound(const Plane& plane) const;
  void set_limits();
  void visit(std::size_t depth);
  bool exact_bound_admits(std::size_t depth);
  const Real& exact_rest(std::size_t depth);
  Real exact_loss(std::size_t depth, std::size_t option) const;

  const PairClass& pairs_;
  const Blocks& blocks_;
  std::size_t pair_;
  const EncoderQuestion& question_;
  Rational cost_;
  std::vector<const Block*> order_;
  std::vector<std::vector<Blocks::Option>> options_;  ///< By depth.
  std::vector<Plane> planes_;  ///< The loss alone comes first, and the tightest last.

  BestEncoder* best_ = nullptr;
  const Control* control_ = nullptr;
  std::int64_t* budget_ = nullptr;
  std::vector<std::size_t> chosen_;
  std::vector<std::int64_t> sums_;  ///< By depth and plane.
  std::vector<Real> exact_rests_;
  Latent latent_;
};

}  // namespace exactinfo
