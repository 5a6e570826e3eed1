#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Within the interval the strategy is affordable, and no bad latent as informative is.
void budget_interval(HardClass& latents, Finding& finding) {
  const Point& star = latents.strategy().point;
  const Optimum& first_bad = latents.optimum(GoalKind::b_bad);
  finding.show("I_star", star.information);
  finding.show("C_star", star.cost);
  const Real& bad = finding.show("B_bad", first_bad.value);
  const Rational budget = finding.show("budget", latents.instance().budget.value_or(star.cost));
  latents.show_witness(finding, GoalKind::b_bad);

  const auto only_good_win = [&](const Rational& most) {
    return best_scores(latents,
                       [&](const Member& latent) {
                         return latent.point.cost <= most ? latent.point.information
                                                          : Real::infinity(-1);
                       })
        .only_good_win();
  };
  if (finding.assume(Truth::of(star.cost <= budget) & less(budget, bad), "C_star <= B < B_bad")) {
    explain_conclusion(latents, finding);
    finding.conclude(only_good_win(budget), "every maximiser of I with C <= B is good");
  }
  if (!bad.is_infinite()) {
    finding.require(
        bad.is_constant() ? !only_good_win(std::max(star.cost, bad.constant())) : Truth::unknown(),
        "at B = max(C_star, B_bad) some maximiser is bad");
  }
}

}  // namespace exactinfo
