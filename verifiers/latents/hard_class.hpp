#pragma once

#include "lib/base/control.hpp"
#include "lib/evidence/evidence.hpp"
#include "lib/evidence/finding.hpp"
#include "lib/measure/goal.hpp"
#include "lib/measure/latent_tables.hpp"
#include "verifiers/latents/follow.hpp"

namespace exactinfo {

struct Member {
  Latent labels;
  Point point;
  bool good;
};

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

  HardClass(const Instance& instance, const Control& control, Advisor& advisor);

  const LatentSpace& space() const { return space_; }
  const Instance& instance() const { return space_.instance(); }
  const Member& strategy() const { return strategy_; }
  bool is_listed() const { return !instance().latents.empty(); }
  bool is_enumerable() const { return is_enumerable_; }

  const Optimum& optimum(GoalKind goal);
  /// Solves any goal over the class, under a name for its evidence. The seeds may include the
  /// strategy, which then competes too.
  Optimum solve(const std::string& name, const Goal& goal, std::span<const Member> seeds,
                Patience patience);
  /// A bad latent of this kind, if a short look finds one. On an enumerable class it is complete.
  std::optional<Member> find(const Wanted& wanted);
  /// The margin in J, which is undefined for beta >= 1.
  Real margin();
  /// By how much the best bad latent's loss exceeds the strategy's, at any beta.
  Real loss_gap();

  /// Every latent, one of each equivalence class, if the class is enumerable. Otherwise the
  /// strategy, and the witness of each goal if there are costs.
  const std::vector<Member>& members();
  /// Which of the two `members` is, in words.
  std::string coverage();

  Exhibit exhibit(std::string role, const Member& latent) const;
  /// Shows a goal's witness, if it has one, under the goal's name.
  void show_witness(Finding& finding, GoalKind goal);
  /// Whether a walk was wanted, but its tables would not fit.
  bool is_too_large() const { return tables_ && !*tables_ && !was_cut_short_; }
  /// Makes each value independent of which goals were solved before it. `check` skips a statement
  /// that was cancelled, and so may meet the goals in another order.
  void isolate_goals();
  /// Of the goals solved so far.
  const auto& evidence() const { return evidence_; }

 private:
  Member member(Latent latent) const;
  Patience patience_for(GoalKind goal);
  bool is_as_good_for_less(const Optimum& found) const;
  Real implied_by_margin(GoalKind goal);
  Real narrowed_by_margin(GoalKind kind, const Goal& goal, const Optimum& found);
  bool has_no_negative_cost() const;
  Coverage cover_by_tables(const std::string& name, Incumbent& best, Patience patience,
                           LatentHint hint, Plan& plan);
  void offer(const Latent& rival, Incumbent& best) const;
  Coverage cover(const std::string& name, Incumbent& best, Patience patience, Plan& plan);
  Coverage search(const std::string& name, Incumbent& best, Patience patience, Plan& plan);

  const Control& control_;
  Overtime overtime_{control_};
  Advisor& advisor_;
  LatentSpace space_;
  Member strategy_;
  Integer count_;  ///< Of all latents, up to a little past kMostEnumerated.
  bool is_enumerable_;
  std::optional<std::unique_ptr<LatentTables>> tables_;
  std::map<GoalKind, Optimum> optima_;
  std::map<GoalKind, Real> unaided_values_;  ///< Of the optima that the margin has narrowed.
  bool are_goals_isolated_ = false;
  bool was_cut_short_ = false;  ///< While it was making the tables.
  std::map<std::string, LatentEvidence, std::less<>> evidence_;
  std::vector<Member> members_;
};

}  // namespace exactinfo
