#pragma once

// Bounds on all the latents of a box. No cost is negative, so the best value of each site, taken
// apart from the others, bounds them all.

#include "verifiers/latents/rounded_plane.hpp"

namespace exactinfo {

/// A value of a site, and at least what has been charged to it.
struct Candidate {
  std::int64_t cost;
  std::uint32_t value;
};
using Candidates = std::vector<Candidate>;

/// Adds messages, in units of 2^bits, to the costs of a site's values.
inline void charge(Candidates& values, std::span<const std::int32_t> messages, int bits) {
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i].cost += std::int64_t{messages[i]} << bits;
}

/// The values of each site of a box, each with its own cost.
std::vector<Candidates> candidates_of(const LatentTables& tables, const Domains& domains);
Domains domains_of(const std::vector<Candidates>& box);

/// The last few sites, with their candidates, against one plane.
class BoxBound {
 public:
  /// `settled` is the score of the sites before them. No list may be empty.
  BoxBound(const LatentTables& tables, const RoundedPlane& plane, std::span<Candidates> open,
           Score settled, std::vector<Score>& site_bounds);

  /// Within the plane's slack of an upper bound on the score.
  Score bound() const { return bound_; }
  /// By how much the box may pass the plane's level; negative if it cannot reach it.
  Score spare() const { return bound_ + plane_.slack - plane_.floor; }
  /// Drops each value with which the box cannot reach the level.
  void drop_hopeless();

 private:
  const LatentTables& tables_;
  const RoundedPlane& plane_;
  std::span<Candidates> open_;
  std::size_t first_;
  std::vector<Score>& site_bounds_;
  Score bound_;
};

/// A region, and a half-plane that contains it: its objective plus `multiplier` times the
/// constraint before that. The multiplier is not negative.
Region with_combination(Region region, const Rational& multiplier);

/// Drops from a whole box what cannot lie in the planes, and clears it if nothing can. Its costs
/// may be below the true ones by any amount, so a plane that rewards cost is passed over. Returns
/// an upper bound on the score in the last plane, where that is not passed over.
std::optional<Score> narrow(const LatentTables& tables, std::span<const RoundedPlane> planes,
                            std::vector<Candidates>& box);

}  // namespace exactinfo
