#include "verifiers/latents/frontier.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

namespace {

void show_frontier(HardClass& latents, Finding& finding) {
  const auto vertices = find_frontier(latents);
  if (!vertices) return;
  std::vector<ShownLatent> shown;
  for (const auto& [latent, least, most] : *vertices) {
    auto& values =
        shown.emplace_back(std::get<ShownLatent>(latents.exhibit("", latent).object)).values;
    values.insert(values.end(), {{"alpha_from", least}, {"alpha_to", most}});
    if (latent.good) shown.back().name = kStrategyName;
  }
  finding.exhibit({"frontier", std::move(shown)});
}

}  // namespace

/// A line of slope alpha through the strategy passes above every costlier bad latent, every cheaper
/// one, and every one of the same cost.
void slope_interval(HardClass& latents, Finding& finding) {
  const Real& lowest = finding.show("alpha_minus", latents.optimum(GoalKind::alpha_minus).value);
  const Real& highest = finding.show("alpha_plus", latents.optimum(GoalKind::alpha_plus).value);
  latents.show_witness(finding, GoalKind::alpha_minus);
  latents.show_witness(finding, GoalKind::alpha_plus);
  if (finding.is_full() && wants_frontier(latents.instance())) show_frontier(latents, finding);
  const auto alpha = latents.instance().alpha();
  if (!finding.assume(Truth::of(alpha.has_value()), "beta < 1, without which there is no alpha"))
    return;
  finding.show("alpha", *alpha);
  const Truth positive = less(0, finding.show("margin", latents.margin()));

  // With alpha_plus > 0 no cheaper bad latent has I >= I_star. So none of the same cost has it
  // either just when B_bad > C_star.
  const Truth inside = less(lowest, *alpha) & less(*alpha, highest);
  const Truth no_equal =
      less(latents.strategy().point.cost, latents.optimum(GoalKind::b_bad).value);
  if (no_equal.is_false() && inside.may_be_true()) {
    finding.assume(inside & no_equal, inside.is_true()
                                          ? "every bad latent with C = C_star has I < I_star"
                                          : "no bad latent with I >= I_star has C <= C_star");
  } else if (finding.assume(inside & no_equal, "alpha_minus < alpha < alpha_plus")) {
    finding.cover(Population::latents, true);
    finding.conclude(positive, "margin > 0");
  }
  if (alpha->sign() > 0) {
    finding.require(implies(positive, inside & no_equal), "margin > 0 only inside the interval");
  }
}

}  // namespace exactinfo
