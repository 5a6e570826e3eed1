#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// The decomposition, with 1 - beta taken out of all but H(Y|X).
void soft_score(Triple& triple, Finding& finding) {
  const Rational& beta = triple.instance().beta;
  if (!finding.assume(Truth::of(beta < 1), "beta < 1")) return;
  const Real gaps = triple.dec_gap() + (beta * triple.prior_gap());
  const Real score =
      finding.show("score", triple.latent_information() -
                                (*triple.instance().alpha() * triple.cost()) - (gaps / (1 - beta)));
  finding.conclude(
      equal(finding.show("loss", triple.loss()), triple.data_entropy() - ((1 - beta) * score)),
      "loss = H(Y|X) - (1-beta) score");
}

}  // namespace exactinfo
