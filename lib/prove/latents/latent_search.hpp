#pragma once

#include <map>

#include "lib/prove/latents/planner.hpp"
#include "lib/resources/schedule.hpp"
#include "verifiers/latents/latent_proof.hpp"

namespace exactinfo {

/// Decides how much effort a goal over hard latents gets, and spends it on walks and plans. It
/// refers to the schedule.
class LatentSearch {
 public:
  explicit LatentSearch(const Schedule& schedule) : schedule_(schedule), overtime_(schedule) {}

  /// Leaves the proof with a plan that `check` can follow from the same witness. `is_wanted` says
  /// that the exact value matters even if no verdict hangs on it.
  void prove(LatentProof& proof, bool is_wanted);

 private:
  void attempt(LatentProof& proof, SearchEffort effort);
  void search(LatentProof& proof, SearchEffort effort);
  Plan plan(LatentProof& proof, SearchEffort effort, const Control& control);

  const Schedule& schedule_;
  Overtime overtime_;
  std::map<std::string, std::size_t> messages_;  ///< In the last plan of each goal.
};

/// A bad latent that passes the filter, if a short look finds one. On an enumerable class it is
/// complete.
std::optional<Member> find_latent(HardClass& latents, const LatentFilter& filter);

}  // namespace exactinfo
