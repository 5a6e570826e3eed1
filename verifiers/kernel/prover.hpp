#pragma once

#include <limits>
#include <optional>

#include "lib/base/control.hpp"
#include "lib/model/classes.hpp"
#include "lib/model/latent.hpp"
#include "verifiers/decoders/free_evidence.hpp"
#include "verifiers/latents/goal_kind.hpp"
#include "verifiers/latents/plan.hpp"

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
  /// Over free decoders, in place of all but the encoder: one for each router, or none at all.
  std::vector<Cover> covers = {};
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
  /// For free decoders. The encoder is in lowest terms.
  virtual PairEvidence propose_pair(const Table& /*encoder*/) { return {}; }
  virtual bool attempts(const std::string& /*enumeration*/) const { return true; }
  virtual std::optional<int> digits() const { return std::nullopt; }
};

}  // namespace exactinfo
