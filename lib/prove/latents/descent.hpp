#pragma once

#include "verifiers/latents/box.hpp"

namespace exactinfo {

/// Local search for a better bad latent, a site at a time, over a box.
///
/// It reads the rounded tables, and leaves the decision on each find to the incumbent.
class Descent {
 public:
  Descent(const LatentTables& tables, Incumbent& best);

  /// Climbs the score worth·I - C from these values, and on the way offers each neighbour that
  /// seems to lie in the incumbent's region. Says whether the incumbent improved.
  bool climb(std::vector<std::uint32_t> values, const std::vector<Candidates>& box, double worth);
  /// Offers one latent, if it seems to lie in the region.
  bool consider(const std::vector<std::uint32_t>& values);

 private:
  /// Each value of a site with its cost given all the other sites.
  Candidates given_the_rest(const std::vector<std::uint32_t>& values, std::size_t site,
                            Candidates own);
  bool seems_inside(std::int64_t information, std::int64_t cost) const;
  bool offer(const std::vector<std::uint32_t>& values);
  void round_region();

  const LatentTables& tables_;
  Incumbent& best_;
  std::vector<std::vector<Link>>
      seen_from_;  ///< By site, the links to it, each with the site second.
  std::vector<RoundedPlane> planes_;
  std::vector<std::int64_t> scratch_;
};

}  // namespace exactinfo
