#include "verifiers/latents/hard_triple.hpp"
#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// L falls as J rises. The conclusion is checked on the losses themselves, term by term.
void hard_elbo_recovery(HardClass& latents, Finding& finding) {
  const Instance& instance = latents.instance();
  const Real gap = finding.show("Gamma", latents.loss_gap());
  latents.show_witness(finding, GoalKind::margin);
  if (!finding.assume(Truth::of(instance.beta < 1), "beta < 1")) return;
  if (!finding.assume(less(0, finding.show("margin", latents.margin())), "margin > 0")) return;

  explain_conclusion(latents, finding);
  const BestScores best = best_scores(
      latents, [&](const Member& latent) { return -HardTriple(instance, latent).triple.loss(); });
  finding.conclude(best.only_good_win(), "every minimiser of L over exact hard triples is good");
  finding.conclude(equal(best.good - best.bad, gap),
                   "the best bad triple loses by (1-beta) margin");
}

}  // namespace exactinfo
