#include "lib/diagnose/diagnosis.hpp"

namespace exactinfo {
namespace {

/// Whether an encoder's least loss needs softness, or a pair that it does not induce.
bool leans_on_gaps(Profile& profile) {
  if (!as_latent(profile.law().encoder(), profile.law().source())) return true;
  return std::ranges::any_of(profile.loss().pairs, [&](std::size_t pair) {
    return less(0, profile.gaps(pair)).is_true();
  });
}

/// The strategy's own pair, at the cost that the case gives such a pair, if that is enough.
std::string pair_remedy(Facts& facts, const ProverFactory& make_prover) {
  Instance changed = facts.instance();
  if (facts.classes().reference().induced_pair()) return "";
  changed.classes->induced_pairs.push_back({std::string(kStrategyName), std::nullopt});
  if (changed.classes->has_all_routers &&
      std::ranges::count(changed.pricing.measures, MeasureKind::router_tv, &WeightedMeasure::kind) >
          0)
    return "";
  const auto prover = make_prover(changed);
  ProfiledClass classes(changed, facts.control(), *prover);
  return less(0, classes.margin(changed.tolerance.distance)).is_true() ? "induced_pairs: strategy"
                                                                       : "";
}

}  // namespace

void diagnose_encoders(Facts& facts, const ProverFactory& make_prover, std::vector<Cause>& causes) {
  const Instance& instance = facts.instance();
  if (instance.beta >= 1) {
    if (!facts.recovery().truth.is_true()) {
      causes.push_back({CauseKind::no_information_pressure,
                        "with beta >= 1 the loss gives no reward for information", std::nullopt,
                        ""});
    }
    return;
  }
  ProfiledClass& classes = facts.classes();
  Profile& reference = classes.reference();
  const bool is_finite = reference.loss().value.is_finite();
  if (is_finite && (!at_most(classes.margin(instance.tolerance.distance), 0).is_true() ||
                    classes.recovers().is_true()))
    return;

  Cause cause{CauseKind::variational_gap, "", std::nullopt, ""};
  const auto consider = [&](const std::string& name, Profile& profile) {
    const Truth is_rival =
        at_most(*instance.tolerance.delta, profile.distance(instance.tolerance.distance)) &
        at_most(profile.loss().value, reference.loss().value);
    if (cause.witness || !is_finite || !is_rival.is_true() || !leans_on_gaps(profile)) return;
    cause.sentence =
        "a bad encoder that is soft, or uses a pair that it does not induce, ties or beats the "
        "strategy";
    cause.witness = {"rival", shown_encoder(name, profile, instance.tolerance.distance)};
  };
  for (auto& [name, profile] : classes.members()) consider(name, profile);
  if (is_finite && classes.optimum(margin_goal(instance.tolerance.distance)).encoder) {
    Profile profile(classes.pairs(),
                    *classes.optimum(margin_goal(instance.tolerance.distance)).encoder);
    consider("", profile);
  }
  const auto induced = reference.induced_pair();
  if (!induced || std::ranges::count(reference.cost().pairs, *induced) == 0) {
    cause.sentence += std::string(cause.sentence.empty() ? "" : "; and ") +
                      (induced ? "a cheaper pair serves the strategy better than its own"
                               : "the strategy's own pair is not in the class");
    if (!cause.witness)
      cause.witness = {"strategy", shown_encoder(std::string(kStrategyName), reference,
                                                 instance.tolerance.distance)};
  }
  if (cause.sentence.empty()) return;
  cause.remedy = pair_remedy(facts, make_prover);
  causes.push_back(std::move(cause));
}

}  // namespace exactinfo
