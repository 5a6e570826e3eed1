#pragma once

#include <limits>
#include <map>
#include <optional>
#include <set>

#include "lib/base/control.hpp"
#include "lib/model/classes.hpp"
#include "lib/model/instance.hpp"
#include "lib/model/latent.hpp"
#include "verifiers/latents/goal_kind.hpp"
#include "verifiers/latents/plan.hpp"
#include "verifiers/sweep/tally.hpp"

namespace exactinfo {

/// The best bad latent found for a goal, and whether the whole class was covered.
struct LatentEvidence {
  std::optional<Latent> witness;
  bool complete = false;
  Plan plan;
};

/// For one goal over hard or over all encoders: a dual point for each pair or none at all, and the
/// best feasible encoder found unless that is q*. As a hint, `complete` asks for the hard encoders
/// to be walked.
struct EncoderEvidence {
  std::vector<Dual> duals;
  std::optional<Table> encoder;
  bool complete = false;
  /// The most work for that walk. A certificate sets no limit.
  std::int64_t quota = std::numeric_limits<std::int64_t>::max();
};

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
  std::optional<SweepEvidence> sweep;
  /// The names of the enumerations that were stopped, and so gave only bounds.
  std::set<std::string> abandoned;
  /// How many digits were asked for, if not the default.
  std::optional<int> digits;
};

class LatentProof;

/// Proposes evidence, of which nothing is believed. A search is one, and a certificate another;
/// this one knows nothing, and has the rules walk every class whole.
class Prover {
 public:
  virtual ~Prover() = default;
  /// Applies the proof's rules until its goal is closed, or the prover gives up.
  virtual void prove(LatentProof& proof);
  virtual EncoderEvidence propose_for_encoders(EncoderGoal /*goal*/) {
    return {{}, std::nullopt, true};
  }
  virtual bool attempts(const std::string& /*enumeration*/) const { return true; }
  virtual std::optional<int> digits() const { return std::nullopt; }
};

}  // namespace exactinfo
