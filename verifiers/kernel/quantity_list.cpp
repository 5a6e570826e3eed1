#include "verifiers/kernel/quantity_list.hpp"

#include "verifiers/encoders/minimiser_distance.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {
namespace {

template <auto Method, Real (LogitTriple::*OfLogits)()>
constexpr Quantity of_triple(std::string_view name, Needs needs, Depends depends,
                             std::string_view definition) {
  return {name,       needs,   depends,
          definition, nullptr, [](Triple& triple) -> Real { return (triple.*Method)(); },
          nullptr,    OfLogits};
}

constexpr Quantity of_encoder(std::string_view name, std::string_view definition,
                              Real (*compute)(Profile&)) {
  return {name, needs::kClasses, on::kAll, definition, nullptr, nullptr, compute};
}

template <GoalKind Goal>
Real optimum(Facts& facts) {
  return facts.latents().optimum(Goal).value;
}

Real chernoff_at_samples(SampledClass& sampled) {
  const bool may_exist = less(0, sampled.gap()).may_be_true();
  return sampled.chernoff_bound(*sampled.instance().samples)
      .value_or(may_exist ? Real::unknown() : Real::undefined());
}

using namespace needs;

constexpr auto kQuantities = std::to_array<Quantity>({
    {"beta", 0, 0, "the weight of the rate", [](Facts& s) -> Real { return s.instance().beta; }},
    {"lambda", 0, 0, "the weight of the cost",
     [](Facts& s) -> Real { return s.instance().lambda; }},
    {"alpha", 0, 0, "lambda/(1-beta); undefined if beta >= 1",
     [](Facts& s) { return s.instance().alpha() ? *s.instance().alpha() : Real::undefined(); }},
    {"budget", kBudget, 0, "the most that a latent may cost",
     [](Facts& s) -> Real { return *s.instance().budget; }},
    {"delta", kDelta, 0, "the least distance of a bad encoder",
     [](Facts& s) -> Real { return *s.instance().delta; }},
    {"K", kEncoder, 0, "the number of labels",
     [](Facts& s) -> Real { return s.instance().labels.size; }},

    of_triple<&Triple::reconstruction, &LogitTriple::reconstruction>(
        "reconstruction", kEncoder, on::kLawAndDecoder, "E[-log g(Y|X,Z)]"),
    of_triple<&Triple::rate, &LogitTriple::rate>("rate", kEncoder, on::kLawAndRouter,
                                                 "E KL(q(.|X,Y) || r(.|X))"),
    of_triple<&Triple::cost, &LogitTriple::cost>("cost", kEncoder, on::kPair, "C(r,g)"),
    of_triple<&Triple::loss, &LogitTriple::loss>("loss", kEncoder, on::kTriple,
                                                 "reconstruction + beta*rate + lambda*cost"),
    of_triple<&Triple::dec_gap, &LogitTriple::dec_gap>("dec_gap", kEncoder, on::kLawAndDecoder,
                                                       "E KL(q(.|X,Z) || g(.|X,Z)), over Y"),
    of_triple<&Triple::prior_gap, &LogitTriple::prior_gap>("prior_gap", kEncoder, on::kLawAndRouter,
                                                           "E KL(q(.|X) || r(.|X))"),
    of_triple<&Triple::marginal_kl, &LogitTriple::marginal_kl>(
        "marginal_kl", kEncoder, on::kPair,
        "E KL(p(.|X) || m(.|X)), where m(y|x) is the sum of r(z|x) g(y|x,z)"),
    of_triple<&Triple::d_weak, &LogitTriple::d_weak>("d_weak", kStrategy, on::kLawAndStrategy,
                                                     "H(Z|X,S) + H(S|X,Z)"),
    of_triple<&Triple::d_strong, &LogitTriple::d_strong>("d_strong", kStrategy, on::kLawAndStrategy,
                                                         "H(Z|S) + H(S|Z)"),

    {"I_star", kStrategy, on::kLatents, "I of the strategy, which is H(S|X)",
     [](Facts& s) { return s.latents().strategy().point.information; }},
    {"C_star", kCosts, on::kLatents, "C of the strategy",
     [](Facts& s) -> Real { return s.latents().strategy().point.cost; }},
    {"margin", kCosts, on::kLatents,
     "J of the strategy less the greatest J of a bad latent, where J = I - alpha*C",
     [](Facts& s) { return s.latents().margin(); }},
    {"Gamma", kCosts, on::kLatents,
     "the least loss of a bad latent less the strategy's; (1-beta)*margin if beta < 1",
     [](Facts& s) { return s.latents().loss_gap(); }},
    {"B_bad", kCosts, on::kLatents, "the least C of a bad latent with I >= I_star",
     optimum<GoalKind::b_bad>},
    {"I_bad", kCosts | kBudget, on::kLatents, "the greatest I of a bad latent with C <= budget",
     optimum<GoalKind::budget>},
    {"alpha_minus", kCosts, on::kLatents,
     "the greatest (I - I_star)/(C - C_star) of a bad latent with C > C_star, or 0 if that is more",
     optimum<GoalKind::alpha_minus>},
    {"alpha_plus", kCosts, on::kLatents,
     "the least (I_star - I)/(C_star - C) of a bad latent with C < C_star",
     optimum<GoalKind::alpha_plus>},

    of_encoder("profiled_cost",
               "the least dec_gap + beta*prior_gap + lambda*cost over routers and decoders",
               [](Profile& q) { return q.cost().value; }),
    of_encoder("profiled_loss", "the least loss over routers and decoders",
               [](Profile& q) { return q.loss().value; }),
    of_encoder("profiled_score", "I(Y;Z|X) - profiled_cost/(1-beta)",
               [](Profile& q) { return q.score(); }),
    of_encoder(
        "faithful_lambda",
        "the lambda below which every pair that attains profiled_cost has no gaps; needs beta > 0",
        faithful_lambda),
    {"margin_weak", kClasses | kDelta, on::kAll,
     "the strategy's profiled score less the greatest one of an encoder with d_weak >= delta",
     [](Facts& s) { return s.classes().margin(Distance::weak); }},
    {"margin_strong", kClasses | kDelta, on::kAll, "the same for d_strong",
     [](Facts& s) { return s.classes().margin(Distance::strong); }},
    {"min_loss", kClasses, on::kAll, "the least profiled loss of any encoder",
     [](Facts& s) { return s.classes().min_loss(); }},
    {"minimiser_distance", kClasses, on::kAll,
     "the distance of the encoders that attain min_loss; bounds on it if they may differ",
     [](Facts& s) { return minimiser_distance(s.classes()); }},
    {"least_delta", kClasses, on::kAll, "the profiled margin is positive just for delta above this",
     [](Facts& s) { return s.classes().least_delta(); }},

    {"eta", kEta, 0, "the failure probability allowed",
     [](Facts& s) -> Real { return *s.instance().eta; }},
    {"samples", kSamples, 0, "the size of a sample",
     [](Facts& s) -> Real { return *s.instance().samples; }},
    {"sample_bound", kCosts | kEta, on::kLatents,
     "the least n >= 8 s^2 ln(2N/eta)/Gamma^2, where N counts latents and 2s is the widest range "
     "of a loss over the cells",
     [](Facts& s) { return s.sampled_latents().sample_bound(); }},
    {"failure_probability", kCosts | kSamples, on::kLatents,
     "the probability that some empirical minimiser on `samples` draws is bad",
     [](Facts& s) { return s.sampled_latents().failure_probability(*s.instance().samples); }},
    {"certified_samples", kCosts | kEta, on::kLatents,
     "the least n at which the Chernoff bound on that probability is at most eta",
     [](Facts& s) { return s.sampled_latents().certified_samples(); }},
    {"chernoff_bound", kCosts | kSamples, on::kLatents, "that Chernoff bound, at `samples` draws",
     [](Facts& s) { return chernoff_at_samples(s.sampled_latents()); }},
    {"deviation", kCosts | kObserved, on::kLatents,
     "the largest distance of a loss on the observed sample from its population value",
     [](Facts& s) { return observed_deviation(s.sampled_latents()); }},
    {"profiled_sample_bound", kClasses | kDelta | kEta, on::kAll,
     "the same over the triples of finite classes",
     [](Facts& s) { return s.sampled_triples().sample_bound(); }},
    {"profiled_failure_probability", kClasses | kDelta | kSamples, on::kAll,
     "the same over the triples of finite classes",
     [](Facts& s) { return s.sampled_triples().failure_probability(*s.instance().samples); }},
    {"profiled_certified_samples", kClasses | kDelta | kEta, on::kAll,
     "the same over the triples of finite classes",
     [](Facts& s) { return s.sampled_triples().certified_samples(); }},
    {"profiled_chernoff_bound", kClasses | kDelta | kSamples, on::kAll,
     "the same over the triples of finite classes",
     [](Facts& s) { return chernoff_at_samples(s.sampled_triples()); }},
    {"profiled_deviation", kClasses | kDelta | kObserved, on::kAll,
     "the same over the triples of finite classes",
     [](Facts& s) { return observed_deviation(s.sampled_triples()); }},
});

}  // namespace

std::span<const Quantity> quantities() { return kQuantities; }

}  // namespace exactinfo
