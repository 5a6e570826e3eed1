#pragma once

#include <map>
#include "lib/base/control.hpp"
#include "verifiers/kernel/prover.hpp"
#include "verifiers/latents/follow.hpp"
#include "verifiers/latents/goal.hpp"
#include "verifiers/latents/latent_tables.hpp"

namespace exactinfo {

struct Optimum {
  std::optional<Member> witness;
  /// Whether the whole class was covered. If not, `value` is known only by bounds.
  bool complete;
  Real value;
};

/// The class of hard latents of an instance, and its verified optima, each found when first asked.
class HardClass {
 public:
  /// A class of all latents is enumerated, besides being walked, if it has at most this many.
  static constexpr std::size_t kMostEnumerated = 1024;

  HardClass(const LatentProblem& problem, const Control& control, Prover& prover);

  const Control& control() const { return control_; }

  const LatentSpace& space() const { return space_; }
  const Setting& setting() const { return space_.setting(); }
  const Member& strategy() const { return strategy_; }
  bool is_listed() const { return space_.is_listed(); }
  bool is_enumerable() const { return is_enumerable_; }

  bool has_one_member() const { return count_ == 1; }

  const Optimum& optimum(GoalKind kind);
  const std::map<GoalKind, Optimum>& optima() const { return optima_; }
  /// The bound on a goal that a positive margin gives, if the margin has been found.
  Real implied_by_margin(GoalKind goal);
  /// Solves any goal over the class, under a name for its evidence. The known latents may include
  /// the strategy, which then competes too.
  Optimum solve(const std::string& name, const Goal& goal, std::span<const Member> known);
  /// The margin in J, which is undefined for beta >= 1.
  Real margin();
  /// By how much the best bad latent's loss exceeds the strategy's, at any beta.
  Real loss_gap();

  /// Every latent, one of each equivalence class, if the class is enumerable. Otherwise the
  /// strategy, and the witness of each goal if there are costs.
  const std::vector<Member>& members();

  /// Made when first asked for. Null if they would be too large.
  const LatentTables* tables();
  bool has_tables() const { return tables_ && *tables_; }
  bool is_too_large() const { return tables_ && !*tables_; }
  bool has_no_negative_cost() const;
  /// Of the goals solved so far.
  const auto& evidence() const { return evidence_; }

 private:
  Member member(Latent latent) const;
  Real narrowed_by_margin(GoalKind kind, const Goal& goal, const Optimum& found);

  const Control& control_;

  Prover& prover_;
  LatentSpace space_;
  Member strategy_;
  Integer count_;  ///< Of all latents, up to a little past kMostEnumerated.
  bool is_enumerable_;
  std::optional<std::unique_ptr<LatentTables>> tables_;
  std::map<GoalKind, Optimum> optima_;
  std::map<std::string, LatentEvidence, std::less<>> evidence_;
  std::vector<Member> members_;
};

}  // namespace exactinfo
