#include <fmt/format.h>

#include "lib/diagnose/diagnosis.hpp"
#include "lib/prove/latents/latent_search.hpp"

namespace exactinfo {
namespace {

/// Whether each label of `latent` lies within one label of `strategy`, on these cells.
bool refines(const Latent& latent, const Latent& strategy, std::span<const std::size_t> cells) {
  std::map<Label, Label> owner;
  return std::ranges::all_of(cells, [&](std::size_t cell) {
    return owner.try_emplace(latent[cell], strategy[cell]).first->second == strategy[cell];
  });
}

class LatentDoctor {
 public:
  LatentDoctor(Facts& facts, const ProverFactory& make_prover, std::vector<Cause>& causes)
      : facts_(facts),
        instance_(facts.instance()),
        latents_(facts.latents()),
        star_(latents_.strategy().point),
        cells_(instance_.source->live_cells()),
        make_prover_(make_prover),
        causes_(causes) {}

  void run() {
    if (instance_.latents.budget) check_budget();
    if (!at_most(latents_.loss_gap(), 0).is_true()) return;
    if (const auto alpha = instance_.alpha()) {
      check_slope(*alpha);
    } else {
      add(CauseKind::no_information_pressure,
          "with beta >= 1 the loss gives no reward for information", witness(GoalKind::margin));
    }
    if (at_most(value(GoalKind::b_bad), star_.cost).is_true()) {
      add(CauseKind::wrong_bias,
          "a bad latent has as much information at no more cost, so no slope and no budget works",
          witness(GoalKind::b_bad));
    } else if ((less(star_.cost, value(GoalKind::b_bad)) &
                at_most(value(GoalKind::alpha_plus), value(GoalKind::alpha_minus)))
                   .is_true()) {
      add(CauseKind::below_frontier,
          "the strategy is not above the line from a cheaper bad latent to a costlier one, so no "
          "slope works",
          witness(GoalKind::margin));
    }
    check_structure();
  }

 private:
  const Real& value(GoalKind goal) { return latents_.optimum(goal).value; }
  const std::optional<Member>& witness(GoalKind goal) { return latents_.optimum(goal).witness; }

  void add(CauseKind kind, std::string sentence, const std::optional<Member>& rival) {
    if (!remedy_) remedy_ = find_remedy();
    causes_.push_back({kind, std::move(sentence),
                       rival
                           ? std::optional(Exhibit{"rival", shown_latent(latents_.space(), *rival)})
                           : std::nullopt,
                       *remedy_});
  }

  /// The latents that do as well as the strategy.
  HalfPlane ties_or_wins() const {
    const auto alpha = instance_.alpha();
    HalfPlane plane{alpha ? 1 : 1 - instance_.beta, alpha.value_or(instance_.lambda), 0, false};
    plane.level = plane.score(star_);
    return plane;
  }

  void check_budget() {
    const Rational& budget = *instance_.latents.budget;
    const bool is_short = budget < star_.cost;
    if (!is_short && !at_most(value(GoalKind::b_bad), budget).is_true()) return;
    causes_.push_back(
        {CauseKind::budget_outside_interval,
         is_short ? "the strategy costs more than the budget"
                  : "the budget admits a bad latent with as much information",
         is_short ? std::nullopt
                  : std::optional(Exhibit{
                        "rival", shown_latent(latents_.space(), *witness(GoalKind::b_bad))}),
         budget_remedy()});
  }

  void check_slope(const Rational& alpha) {
    if (at_most(alpha, value(GoalKind::alpha_minus)).is_true()) {
      // At alpha_minus = 0 there is no witness, and a costlier latent may or may not tie.
      auto rival = witness(GoalKind::alpha_minus);
      if (!rival)
        rival = find_latent(latents_, {{{0, -1, star_.cost}, ties_or_wins()}, nullptr, nullptr});
      if (rival)
        add(CauseKind::penalty_too_weak,
            "a costlier bad latent ties or wins by carrying more information, or as much", rival);
    }
    if (at_most(value(GoalKind::alpha_plus), alpha).is_true()) {
      add(CauseKind::penalty_too_strong, "a cheaper bad latent ties or wins",
          witness(GoalKind::alpha_plus));
    }
  }

  void check_structure() {
    const Latent& strategy = *instance_.strategy;
    const auto splits = [&](const Latent& latent, std::span<const std::size_t> cells) {
      return refines(latent, strategy, cells);
    };
    const auto matches = [&](const Latent& latent, std::span<const std::size_t> cells) {
      return refines(latent, strategy, cells) && refines(strategy, latent, cells);
    };
    if (const auto rival = find_latent(latents_, {{ties_or_wins()}, matches, nullptr})) {
      add(CauseKind::labels_not_aligned,
          "the strategy with its labels permuted at some inputs ties or wins", rival);
    }
    if (labels_used() == instance_.labels.size) return;
    if (const auto rival =
            find_latent(latents_, {{ties_or_wins()}, splits, [&](const Latent& latent) {
                                     return splits(latent, cells_);
                                   }})) {
      add(CauseKind::spare_labels,
          "the labels that the strategy leaves free let a split of it tie or win", rival);
    }
  }

  std::size_t labels_used() const {
    return std::ranges::max(canonical(*instance_.strategy, *instance_.source)) + 1U;
  }

  std::string budget_remedy() {
    return less(star_.cost, value(GoalKind::b_bad)).is_true() ? "budget = " + star_.cost.text()
                                                              : "";
  }

  /// Each change is tried on the whole class again.
  template <class Ask>
  auto on(const Instance& changed, Ask ask) const {
    const auto prover = make_prover_(changed);
    HardClass latents(changed, facts_.control(), *prover);
    return ask(latents);
  }

  bool recovers(const Instance& changed) const {
    return on(changed, [](HardClass& latents) { return less(0, latents.loss_gap()).is_true(); });
  }

  std::string slope_remedy(Instance changed, HardClass& latents) const {
    const auto alpha = simplest_between(latents.optimum(GoalKind::alpha_minus).value,
                                        latents.optimum(GoalKind::alpha_plus).value);
    if (!alpha) return "";

    if (changed.beta >= 1) changed.beta = {1, 2};
    changed.lambda = *alpha * (1 - changed.beta);
    if (!recovers(changed)) return "";
    return fmt::format("{}alpha = {}", instance_.beta >= 1 ? "beta = 1/2 and " : "", alpha->text());
  }

  std::string label_remedy() const {
    if (latents_.is_listed() || labels_used() == instance_.labels.size) return "";
    Instance changed = instance_;
    changed.strategy = canonical(*instance_.strategy, *instance_.source);
    changed.labels = {labels_used(), {}};
    const bool skips_labels = std::ranges::max(*instance_.strategy) >= labels_used();
    std::string fewer =
        fmt::format("K = {}{}", labels_used(),
                    skips_labels ? " (with the strategy's labels renumbered from 0)" : "");
    if (recovers(changed)) return fewer;
    const std::string slope =
        on(changed, [&](HardClass& latents) { return slope_remedy(changed, latents); });
    return slope.empty() ? "" : fmt::format("{} and {}", fewer, slope);
  }

  std::string find_remedy() {
    std::string remedy = slope_remedy(instance_, latents_);
    if (remedy.empty()) remedy = label_remedy();
    if (remedy.empty() && !budget_remedy().empty())
      remedy = budget_remedy() + " in place of a penalty";
    return remedy;
  }

  Facts& facts_;
  const Instance& instance_;
  HardClass& latents_;
  const Point& star_;
  std::vector<std::size_t> cells_;
  const ProverFactory& make_prover_;
  std::vector<Cause>& causes_;
  std::optional<std::string> remedy_;
};

}  // namespace

void diagnose_latents(Facts& facts, const ProverFactory& make_prover, std::vector<Cause>& causes) {
  LatentDoctor(facts, make_prover, causes).run();
}

}  // namespace exactinfo
