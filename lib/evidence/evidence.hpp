#pragma once

#include <map>
#include <optional>
#include <set>

#include "lib/base/control.hpp"
#include "lib/evidence/tally.hpp"
#include "lib/model/classes.hpp"
#include "lib/model/goal_kind.hpp"
#include "lib/model/instance.hpp"
#include "lib/model/latent.hpp"
#include "lib/model/plan.hpp"

namespace exactinfo {

/// The best bad latent found for a goal, and whether the whole class was covered.
struct LatentEvidence {
  std::optional<Latent> witness;
  bool complete = false;
  Plan plan;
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
  std::map<std::string, LatentEvidence, std::less<>> latents;  ///< By the name of the goal.
  std::map<EncoderGoal, EncoderEvidence> encoders;
  std::optional<SweepEvidence> sweep;
  /// The names of the enumerations that were stopped, and so gave only bounds; and of the
  /// statements that were, as "statement ID".
  std::set<std::string> abandoned;
  /// How many digits were asked for, if not the default.
  std::optional<int> digits;
};

/// A proposal for one goal. Nothing in it is believed.
struct LatentHint {
  std::vector<Latent> rivals;
  /// A certificate's plan, which is to be followed as it is.
  std::optional<Plan> final_plan = std::nullopt;
  /// Whether the certificate leaves the whole class uncovered, and so needs no tables.
  bool is_untried = false;
};

class LatentTables;
class Incumbent;

/// Where hints come from: a search, a certificate, or (as here) nowhere.
class Advisor {
 public:
  virtual ~Advisor() = default;
  virtual LatentHint advise(std::string_view /*goal*/) { return {}; }
  /// For a class that a short walk does not cover: a plan against the one rival returned with it,
  /// or if there is none, against `best`.
  virtual std::pair<std::optional<Latent>, Plan> plan(std::string_view /*goal*/,
                                                      const LatentTables& /*tables*/,
                                                      const Incumbent& /*best*/,
                                                      Patience /*patience*/,
                                                      const Control& /*control*/) {
    return {std::nullopt, {{PlanStep::Kind::long_walk}}};
  }
  /// Whether a goal's exact value is wanted even if no verdict hangs on it.
  virtual bool insists_on(std::string_view /*goal*/) const { return true; }
  virtual std::optional<EncoderEvidence> advise_encoders(EncoderGoal /*goal*/) {
    return std::nullopt;
  }
  virtual bool attempts(const std::string& /*enumeration*/) const { return true; }
  virtual std::optional<int> digits() const { return std::nullopt; }
};

}  // namespace exactinfo
