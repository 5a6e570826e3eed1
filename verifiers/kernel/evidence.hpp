#pragma once

#include <map>
#include <set>
#include "lib/model/instance.hpp"
#include "verifiers/kernel/prover.hpp"
#include "verifiers/sweep/tally.hpp"

namespace exactinfo {

struct SweepEvidence {
  std::optional<Shard> shard;
  /// Of as much of the family, or of the shard, as was covered from its start.
  Tally tally;
  /// For each refuted statement, a simple instance that refutes it too.
  std::map<std::string, Instance> counterexamples;
};

/// What a run needed beyond the instance to reach its verdicts.
struct Evidence {
  std::map<std::string, LatentEvidence, std::less<>> latents;  ///< By the name of the goal.
  std::map<EncoderGoal, EncoderEvidence> encoders;
  std::vector<std::pair<Table, PairEvidence>> best_pairs;  ///< By encoder, for free decoders.
  std::optional<SweepEvidence> sweep;
  /// The names of the enumerations that were stopped, and so gave only bounds.
  std::set<std::string> abandoned;
  /// How many digits were asked for, if not the default.
  std::optional<int> digits;
};

}  // namespace exactinfo
