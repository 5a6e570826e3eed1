#include "verifiers/latents/hard_triple.hpp"
#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// The decomposition at a triple whose router and decoder are the induced ones.
void hard_elbo(HardClass& latents, Finding& finding) {
  const Instance& instance = latents.instance();
  finding.show("I_star", latents.strategy().point.information);
  finding.show("C_star", latents.strategy().point.cost);
  check_each_member(latents, finding, [&](const Member& latent, Finding& result) {
    HardTriple hard(instance, latent);
    const Real loss = hard.triple.loss();
    const Real& entropy = hard.triple.data_entropy();
    if (latent.good) result.show("loss_star", loss);
    result.conclude(equal(hard.triple.dec_gap(), 0) & equal(hard.triple.prior_gap(), 0),
                    "both gaps vanish");
    result.conclude(equal(loss, entropy - ((1 - instance.beta) * latent.point.information) +
                                    (instance.lambda * latent.point.cost)),
                    "L = H(Y|X) - (1-beta) I + lambda C");
    if (const auto alpha = instance.alpha()) {
      result.conclude(equal(loss, entropy - ((1 - instance.beta) * latent.point.score(*alpha))),
                      "L = H(Y|X) - (1-beta) J");
    }
  });
}

}  // namespace exactinfo
