#pragma once

#include "verifiers/latents/goal.hpp"
#include "verifiers/latents/latent_tables.hpp"

namespace exactinfo {

__extension__ using Score = __int128;

/// A half-plane over the rounded tables, with all its quantities times one power of two.
///
/// For any latent, or any part of one, the true score is within `slack` of score(I, C). The true
/// level lies in [floor, ceiling].
struct RoundedPlane {
  RoundedPlane(const HalfPlane& plane, const LatentTables& tables);

  Score score(std::int64_t information, std::int64_t cost) const {
    return (Score{reward} * information) - (Score{penalty} * cost);
  }

  /// A score in the plane's own terms.
  Rational true_score(Score score) const;

  std::int64_t scale = 0;  ///< The exponent of that power of two.
  std::int64_t reward = 0;
  std::int64_t penalty = 0;
  /// At least the gain in score from one more unit of cost; 0 if the penalty is not negative.
  std::int64_t gain_from_cost = 0;
  Score slack = 0;
  Score floor = 0;
  Score ceiling = 0;
};

}  // namespace exactinfo
