#pragma once

#include <map>
#include <optional>

#include "lib/model/goal_kind.hpp"
#include "lib/model/latent.hpp"

namespace exactinfo {

/// The best bad latent found for a goal, and whether the whole class was covered.
struct LatentEvidence {
  std::optional<Latent> witness;
  bool complete = false;
};

/// What a run needed beyond the instance to reach its verdicts.
struct Evidence {
  std::map<GoalKind, LatentEvidence> latents;
};

/// A proposal for one goal. Nothing in it is believed.
struct LatentHint {
  std::vector<Latent> rivals;
  /// Whether to try to cover the class, or to settle for the bounds that the rivals give.
  bool cover = true;
};

/// Where hints come from: a search, a certificate, or (as here) nowhere.
class Advisor {
 public:
  virtual ~Advisor() = default;
  virtual LatentHint advise(GoalKind /*goal*/) { return {}; }
};

}  // namespace exactinfo
