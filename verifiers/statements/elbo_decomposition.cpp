#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Split -log g at q(y|x,z), and log(q/r) at q(z|x).
void elbo_decomposition(Triple& triple, Finding& finding) {
  const Instance& instance = triple.instance();
  const Real& entropy = finding.show("H(Y|X)", triple.data_entropy());
  const Real& information = finding.show("I(Y;Z|X)", triple.latent_information());
  const Real& reconstruction = finding.show("reconstruction", triple.reconstruction());
  const Real& rate = finding.show("rate", triple.rate());
  const Real& decoder = finding.show("dec_gap", triple.dec_gap());
  const Real& prior = finding.show("prior_gap", triple.prior_gap());
  const Real& cost = finding.show("cost", triple.cost());
  const Real loss = finding.show("loss", triple.loss());

  finding.conclude(equal(reconstruction, entropy - information + decoder),
                   "reconstruction = H(Y|X) - I(Y;Z|X) + dec_gap");
  finding.conclude(equal(rate, information + prior), "rate = I(Y;Z|X) + prior_gap");
  finding.conclude(equal(loss, entropy - ((1 - instance.beta) * information) + decoder +
                                   (instance.beta * prior) + (instance.lambda * cost)),
                   "loss = H(Y|X) - (1-beta) I(Y;Z|X) + dec_gap + beta prior_gap + lambda cost");
}

}  // namespace exactinfo
