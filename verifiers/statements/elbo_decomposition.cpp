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

  const auto splits_reconstruction = [&] {
    return equal(reconstruction, decoder + entropy - information);
  };
  const auto splits_rate = [&] { return equal(rate, prior + information); };
  finding.conclude(triple.once(Triple::kReconstructionSplits, splits_reconstruction),
                   "reconstruction = H(Y|X) - I(Y;Z|X) + dec_gap");
  finding.conclude(triple.once(Triple::kRateSplits, splits_rate), "rate = I(Y;Z|X) + prior_gap");

  Real parts = decoder;
  parts.add(instance.beta, prior);
  parts.add(instance.lambda, cost);
  parts.add(instance.beta - 1, information);
  finding.conclude(equal(loss, parts += entropy),
                   "loss = H(Y|X) - (1-beta) I(Y;Z|X) + dec_gap + beta prior_gap + lambda cost");
}

}  // namespace exactinfo
