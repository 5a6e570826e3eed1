#include "verifiers/encoders/each_encoder.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// The induced pair has no gaps, so a pair that does as well pays for its gaps out of that cost.
void fidelity_limit(ProfiledClass& classes, Finding& finding) {
  const Instance& instance = classes.instance();
  if (!finding.assume(Truth::of(instance.beta.sign() > 0), "beta > 0")) return;
  check_each_encoder(classes, finding, [&](Profile& profile, Finding& result) {
    const auto induced = profile.induced_pair();
    if (!result.assume(Truth::of(induced.has_value()), "an encoder's induced pair is in the class"))
      return;
    const Rational allowance =
        instance.lambda * result.show("induced_cost", classes.pairs().cost(*induced));
    const Truth is_faithful =
        less(instance.lambda, result.show("faithful_lambda", faithful_lambda(profile)));
    if (profile.cost().pairs.empty())
      result.conclude(Truth::unknown(), "which pairs attain profiled_cost");
    for (const std::size_t pair : profile.cost().pairs) {
      const Real gaps = profile.gaps(pair);
      result.conclude(at_most(gaps, allowance), "dec_gap + beta prior_gap <= lambda induced_cost");
      result.conclude(
          at_most(profile.marginal_kl(pair), allowance / std::min(Rational(1), instance.beta)),
          "marginal_kl <= lambda induced_cost/min(1, beta)");
      result.conclude(implies(is_faithful, equal(gaps, 0)),
                      "below faithful_lambda both gaps are 0");
    }
  });
}

}  // namespace exactinfo
