#pragma once

#include <set>
#include "lib/prove/decoders/box_solver.hpp"
#include "verifiers/encoders/dual_bound.hpp"

namespace exactinfo {

/// Looks for the encoder that attains a goal over free decoders: the bad one of least loss, any of
/// least loss, or the farthest that is no worse than the strategy. Its numbers are rough, in nats.
class RivalSearch {
 public:
  /// How near the bounds on a goal are to come.
  static constexpr double kWidth = 1e-9;

  RivalSearch(const PairClass& pairs, const EncoderQuestion& question, const Control& control);

  /// What a box must show for the best encoder so far to be within the width.
  BoxGoal goal() const;
  double strategy_loss() const { return strategy_loss_; }
  const std::optional<Table>& best() const { return best_; }

  /// Starts from the strategy, and from the hard latents that often rival it.
  void try_likely_rivals(const FreeProgramme& programme, BoxSolver& solver);
  /// Goes on from the encoder of a box if that is promising, or in any case if `insists`.
  void consider(const FreeProgramme& programme, BoxSolver& solver, const SolvedBox& box,
                bool insists);

 private:
  bool improves(double loss, double distance) const;
  void offer(const FreeProgramme& programme, const std::vector<double>& masses, double loss);
  void offer_hard(const FreeProgramme& programme, BoxSolver& solver, const Latent& latent);
  void descend(const FreeProgramme& programme, BoxSolver& solver, std::vector<double> masses);
  void accept(Table encoder, double loss, const Real& distance);
  Real distance_of(const Table& encoder) const;
  double in_nats(const Real& value) const;

  const PairClass& pairs_;
  const EncoderQuestion& question_;
  const Control& control_;
  bool is_hard_;
  bool seeks_distance_;
  double width_;
  double strategy_loss_;
  double delta_;
  double least_loss_ = INFINITY;
  std::optional<Table> best_;
  std::set<std::pair<const FreeProgramme*, Latent>> tried_;
};

}  // namespace exactinfo
