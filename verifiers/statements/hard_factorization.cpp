#include "verifiers/latents/hard_triple.hpp"
#include "verifiers/latents/optimisers.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Total probability; and Z is a function of X and Y, so H(Z|X,Y) = 0.
void hard_factorization(HardClass& latents, Finding& finding) {
  const Source& source = latents.space().source();
  finding.show("I_star", latents.strategy().point.information);
  check_each_member(latents, finding, [&](const Member& latent, Finding& result) {
    HardTriple hard(latents.instance(), latent);
    bool mixes_to_p = true;
    for (std::size_t x = 0; x < source.inputs(); ++x) {
      mixes_to_p =
          mixes_to_p && (!source.is_live(x) || same_law(hard.triple.marginal()[x], source.p[x]));
    }
    result.conclude(Truth::of(mixes_to_p), "p = sum over z of r g");
    result.conclude(equal(hard.triple.latent_information(), latent.point.information),
                    "I(Y;Z|X) = H(Z|X)");
  });
}

}  // namespace exactinfo
