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
  if (latents.instance().budget && finding.is_full()) {
    finding.show("I_bad", latents.optimum(GoalKind::budget).value);
    latents.show_witness(finding, GoalKind::budget);
  }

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
  // Where B_bad is known only by bounds, the clause is tested at its upper one.
  if (first_bad.witness) {
    finding.require(!only_good_win(std::max(star.cost, first_bad.witness->point.cost)),
                    "at B = max(C_star, B_bad) some maximiser is bad");
  }
}

}  // namespace exactinfo
