#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// The strategy is in the class, and beats every bad latent.
void penalized_recovery(HardClass& latents, Finding& finding) {
  const auto alpha = latents.instance().alpha();
  if (!finding.assume(Truth::of(alpha.has_value()), "beta < 1, without which there is no alpha"))
    return;
  finding.show("alpha", *alpha);
  const Real margin = finding.show("margin", latents.margin());
  latents.show_witness(finding, GoalKind::margin);
  if (!finding.assume(less(0, margin), "margin > 0")) return;
  explain_conclusion(latents, finding);
  const auto score = [&](const Member& latent) { return latent.point.score(*alpha); };
  finding.conclude(best_scores(latents, score).only_good_win(), "every maximiser of J is good");
}

}  // namespace exactinfo
