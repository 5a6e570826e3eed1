#include <fmt/format.h>
#include "lib/diagnose/diagnosis.hpp"

namespace exactinfo {
namespace {

/// Whether an encoder's least loss needs softness, or a pair that it does not induce.
bool leans_on_gaps(Profile& profile) {
  if (!as_latent(profile.law().encoder(), profile.law().source())) return true;
  if (profile.pairs().has_free_decoders()) {
    return less(0, profile.at_best(PairQuantity::dec_gap)).is_true() ||
           less(0, profile.at_best(PairQuantity::prior_gap)).is_true();
  }
  return std::ranges::any_of(profile.loss().pairs, [&](std::size_t pair) {
    return less(0, profile.gaps(pair)).is_true();
  });
}

/// Why the strategy does not take the pair that it induces, if it is proved not to.
std::string_view unfaithfulness(Profile& reference) {
  const auto cost = reference.induced_cost();
  if (!cost)
    return reference.has_induced_pair().is_false() ? "the strategy's own pair is not in the class"
                                                   : "";
  return less(reference.cost().value, reference.pairs().setting().lambda * *cost).is_true()
             ? "a cheaper pair serves the strategy better than its own"
             : "";
}

bool has_positive_margin(const Instance& changed, Facts& facts, const ProverFactory& make_prover) {
  const auto prover = make_prover(changed);
  ProfiledClass classes(changed, facts.control(), *prover);
  return less(0, classes.margin(changed.tolerance.distance)).is_true();
}

/// With free decoders: a nearby lambda, if one is proved to give a positive margin.
void diagnose_penalty(Facts& facts, const ProverFactory& make_prover, std::vector<Cause>& causes) {
  Instance changed = facts.instance();
  const Rational lambda = changed.lambda;
  if (changed.pricing.measures.empty()) return;
  const std::vector<Rational> trials =
      lambda.is_zero()
          ? std::vector<Rational>{{1, 16}, {1, 4}, 1}
          : std::vector{lambda * 2, lambda / 2, lambda * 4, lambda / 4, lambda * 16, lambda / 16};
  for (const Rational& trial : trials) {
    changed.lambda = trial;
    if (facts.control().stopped() || !has_positive_margin(changed, facts, make_prover)) continue;
    const bool is_weak = trial > lambda;
    causes.push_back(
        {is_weak ? CauseKind::penalty_too_weak : CauseKind::penalty_too_strong,
         fmt::format("a bad encoder ties or beats the strategy, and none does under a {} penalty",
                     is_weak ? "stronger" : "weaker"),
         std::nullopt, "lambda = " + trial.text()});
    return;
  }
}

/// The strategy's own pair, at the cost that the case gives such a pair, if that is enough.
std::string pair_remedy(Facts& facts, const ProverFactory& make_prover) {
  Instance changed = facts.instance();
  if (changed.classes->has_free_decoders() || facts.classes().reference().induced_pair()) return "";
  changed.classes->induced_pairs.push_back({std::string(kStrategyName), std::nullopt});
  if (changed.classes->has_all_routers &&
      std::ranges::count(changed.pricing.measures, MeasureKind::router_tv, &WeightedMeasure::kind) >
          0)
    return "";
  return has_positive_margin(changed, facts, make_prover) ? "induced_pairs: strategy" : "";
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

  if (is_finite && classes.pairs().has_free_decoders())
    diagnose_penalty(facts, make_prover, causes);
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
  if (const std::string_view reason = unfaithfulness(reference); !reason.empty()) {
    cause.sentence += fmt::format("{}{}", cause.sentence.empty() ? "" : "; and ", reason);
    if (!cause.witness)
      cause.witness = {"strategy", shown_encoder(std::string(kStrategyName), reference,
                                                 instance.tolerance.distance)};
  }
  if (cause.sentence.empty()) return;
  cause.remedy = pair_remedy(facts, make_prover);
  causes.push_back(std::move(cause));
}

}  // namespace exactinfo
