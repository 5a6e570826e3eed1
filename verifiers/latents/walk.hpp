#pragma once

#include <limits>

#include "lib/base/control.hpp"
#include "verifiers/latents/box.hpp"

namespace exactinfo {

/// In place of an amount of work: as much as it takes.
constexpr std::uint64_t kNoQuota = std::numeric_limits<std::uint64_t>::max();

/// The values of the first few sites.
using Prefix = std::vector<std::uint32_t>;

/// Where a walk goes, and the multiplier of the extra plane that it prunes with.
struct Subproblem {
  const Domains& domains;
  Rational multiplier = 0;
};

/// A depth-first walk over latents, one site a level, with labels in order of first appearance.
///
/// Each open site keeps the values that it may still take, each charged with its own cost and with
/// its links to the sites already chosen. No cost is negative, so the best value of each open site
/// bounds every completion. A branch is dropped only if that bound, with its whole rounding error
/// added, misses the incumbent's region; where rounding leaves it in doubt, the same bound is
/// computed exactly, which closes all the ties below a node at once.
class Walk {
 public:
  Walk(const LatentTables& tables, const Control& control);

  /// Covers the latents on the subproblem that start with `prefix`, improving `best` as it goes.
  /// Returns false if it was stopped, or touched more than `quota` values, before it had covered
  /// them all.
  bool cover(const Subproblem& subproblem, const Prefix& prefix, Incumbent& best,
             std::uint64_t quota);
  /// The prefixes one longer that may still hold a better latent, the most promising first.
  std::vector<Prefix> extend(const Subproblem& subproblem, const Prefix& prefix, Incumbent& best);

 private:
  struct Level {
    std::vector<Candidates> open;  ///< For the sites from this depth on.
    std::int64_t information = 0;  ///< Of the chosen sites.
    std::int64_t cost = 0;
    Label labels_used = 0;
  };
  /// What the choice at one site charges to a later one.
  struct Effect {
    const Link* link = nullptr;
    std::vector<Subset> settled_rows;  ///< Those that no site in between can supply.
  };

  bool start(const Subproblem& subproblem, const Prefix& prefix, Incumbent& best);
  void round_region();
  void visit(std::size_t depth);
  void choose(std::size_t depth, const Candidate& choice);
  void charge_later(std::size_t depth, std::size_t site, const Effect& effect,
                    Candidates& candidates);
  bool tighten(std::size_t depth);
  bool exact_bound_admits(std::size_t depth, std::size_t plane);
  void sort_worst_first(std::size_t depth);
  void consider_leaf();
  Score score(const RoundedPlane& plane, std::size_t site, const Candidate& candidate) const {
    return plane.score(tables_.sites()[site].information[candidate.value], candidate.cost);
  }

  const LatentTables& tables_;
  const Control& control_;
  std::size_t sites_;
  std::vector<std::map<std::size_t, Effect>> effects_;  ///< By the chosen site, then the later one.
  Latent good_;

  Incumbent* best_ = nullptr;
  std::optional<Latent> rounded_for_;
  Rational multiplier_;
  Region region_;
  std::vector<RoundedPlane> planes_;
  std::uint64_t improvements_ = 0;
  std::vector<Level> levels_;
  Prefix chosen_;
  std::vector<Score> site_bounds_;
  std::vector<std::vector<std::int64_t>> scratch_;  ///< One a label.
  std::uint64_t work_ = 0;
  std::uint64_t next_look_ = 0;
  std::uint64_t quota_ = 0;
  bool halted_ = false;
};

}  // namespace exactinfo
