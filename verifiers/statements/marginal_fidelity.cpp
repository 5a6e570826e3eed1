#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Data processing from (Y, Z) to Y. What it loses is the gap between the two posteriors of Z.
void marginal_fidelity(Triple& triple, Finding& finding) {
  const Real& fidelity = finding.show("marginal_kl", triple.marginal_kl());
  const Real& decoder = finding.show("dec_gap", triple.dec_gap());
  const Real gaps = decoder + finding.show("prior_gap", triple.prior_gap());
  finding.conclude_at_most(fidelity, gaps, "marginal_kl <= dec_gap + prior_gap");
  if (!gaps.is_finite()) return;
  finding.conclude(equal(gaps, fidelity + finding.show("slack", triple.posterior_gap())),
                   "the slack is E KL(q(.|X,Y) || r g/m)");
}

}  // namespace exactinfo
