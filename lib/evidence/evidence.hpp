#pragma once

#include <map>
#include <optional>
#include <set>

#include "lib/evidence/tally.hpp"
#include "lib/model/classes.hpp"
#include "lib/model/goal_kind.hpp"
#include "lib/model/instance.hpp"
#include "lib/model/latent.hpp"

namespace exactinfo {

/// The best bad latent found for a goal, and whether the whole class was covered.
struct LatentEvidence {
  std::optional<Latent> witness;
  bool complete = false;
};

/// For one goal over hard or over all encoders: a dual point for each pair, and the best feasible
/// encoder found unless that is q*. As a hint, `complete` asks for the hard encoders to be walked.
struct EncoderEvidence {
  std::vector<Dual> duals;
  std::optional<Table> encoder;
  bool complete = false;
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
  std::map<GoalKind, LatentEvidence> latents;
  std::map<EncoderGoal, EncoderEvidence> encoders;
  std::optional<SweepEvidence> sweep;
  /// The names of the enumerations that were stopped, and so gave only bounds.
  std::set<std::string> abandoned;
  /// How many digits were asked for, if not the default.
  std::optional<int> digits;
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
  virtual std::optional<EncoderEvidence> advise_encoders(EncoderGoal /*goal*/) {
    return std::nullopt;
  }
  virtual bool attempts(const std::string& /*enumeration*/) const { return true; }
  virtual std::optional<int> digits() const { return std::nullopt; }
};

}  // namespace exactinfo
