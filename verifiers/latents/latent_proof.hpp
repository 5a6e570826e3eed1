#pragma once

#include "verifiers/latents/follow.hpp"
#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {

/// The proof of one optimum over hard latents, as a prover builds it. There are two rules: exhibit
/// a witness, and cover the class by a plan. Each checks what it is given, so the result is true
/// whatever the prover does. It refers to its arguments.
class LatentProof {
 public:
  /// `known` are latents whose points are verified. If the strategy is one, it competes too.
  LatentProof(std::string name, HardClass& latents, const Goal& goal,
              std::span<const Member> known);

  const std::string& name() const { return name_; }
  HardClass& latents() const { return latents_; }
  const Incumbent& best() const { return best_; }
  /// Whether no better latent is left.
  bool is_closed() const;

  /// Takes a latent of the class as the witness, if it competes and is better.
  void offer(const Latent& latent);
  void offer_known();

  /// What plans are about. Null if they would be too large.
  const LatentTables* tables();
  /// Covers the class, in place of any earlier plan. A short walk that is not short goes on as a
  /// long one, and a long one that is stopped or passes the quota is left open.
  void follow(Plan plan, std::uint64_t quota, const Control& control);
  /// Forgets the plan, which was made for an earlier witness or was broken off.
  void leave_open();
  const Plan& plan() const { return plan_; }

  std::pair<Optimum, LatentEvidence> conclude() &&;

 private:
  std::string name_;
  HardClass& latents_;
  std::span<const Member> known_;
  Incumbent best_;
  Plan plan_;
  Coverage coverage_{false, Real::infinity()};
};

}  // namespace exactinfo
