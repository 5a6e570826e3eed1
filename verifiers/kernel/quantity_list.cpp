#include "verifiers/kernel/quantity_list.hpp"

#include "verifiers/encoders/minimiser_distance.hpp"

namespace exactinfo {
namespace {

using namespace needs;

template <auto Method>
const Real& read_from(Triple& triple, Real& scratch) {
  if constexpr (std::is_reference_v<decltype((triple.*Method)())>) {
    return (triple.*Method)();
  } else {
    return scratch = (triple.*Method)();
  }
}

template <auto Method>
constexpr Quantity::OfTriple of_triple(Real (LogitTriple::*of_logits)(),
                                       std::optional<PairQuantity> of_pair = std::nullopt) {
  return {read_from<Method>, of_logits, of_pair};
}

template <GoalKind Goal>
Real optimum(Facts& facts) {
  return facts.latents().optimum(Goal).value;
}

template <auto Compute>
Real of_latents(Facts& facts) {
  return std::invoke(Compute, facts.sampled());
}

template <auto Compute>
Real of_triples(Facts& facts) {
  return std::invoke(Compute, facts.sampled_triples());
}

Real failure_at_samples(SampledClass& sampled) {
  return sampled.failure_probability(*sampled.sampling().samples);
}

Real chernoff_at_samples(SampledClass& sampled) {
  const bool may_exist = less(0, sampled.gap()).may_be_true();
  return sampled.chernoff_bound(*sampled.sampling().samples)
      .value_or(may_exist ? Real::unknown() : Real::undefined());
}

constexpr Needs kMargin = kClasses | kDelta;

constexpr auto kQuantities = std::to_array<Quantity>({
    {"beta", 0, 0, [](const Instance& i) -> Real { return i.beta; }},
    {"lambda", 0, 0, [](const Instance& i) -> Real { return i.lambda; }},
    {"alpha", 0, 0, [](const Instance& i) { return i.alpha() ? *i.alpha() : Real::undefined(); }},
    {"budget", kBudget, 0, [](const Instance& i) -> Real { return *i.latents.budget; }},
    {"delta", kDelta, 0, [](const Instance& i) -> Real { return *i.tolerance.delta; }},
    {"K", kEncoder, 0, [](const Instance& i) -> Real { return i.labels.size; }},

    {"reconstruction", kEncoder, on::kLawAndDecoder,
     of_triple<&Triple::reconstruction>(&LogitTriple::reconstruction,
                                        PairQuantity::reconstruction)},
    {"rate", kEncoder, on::kLawAndRouter,
     of_triple<&Triple::rate>(&LogitTriple::rate, PairQuantity::rate)},
    {"cost", kEncoder, on::kPair, of_triple<&Triple::cost>(&LogitTriple::cost, PairQuantity::cost)},
    {"loss", kEncoder, on::kTriple,
     of_triple<&Triple::loss>(&LogitTriple::loss, PairQuantity::loss)},
    {"dec_gap", kEncoder, on::kLawAndDecoder,
     of_triple<&Triple::dec_gap>(&LogitTriple::dec_gap, PairQuantity::dec_gap)},
    {"prior_gap", kEncoder, on::kLawAndRouter,
     of_triple<&Triple::prior_gap>(&LogitTriple::prior_gap, PairQuantity::prior_gap)},
    {"marginal_kl", kEncoder, on::kPair,
     of_triple<&Triple::marginal_kl>(&LogitTriple::marginal_kl, PairQuantity::marginal_kl)},
    {"d_weak", kStrategy, on::kLawAndStrategy, of_triple<&Triple::d_weak>(&LogitTriple::d_weak)},
    {"d_strong", kStrategy, on::kLawAndStrategy,
     of_triple<&Triple::d_strong>(&LogitTriple::d_strong)},

    {"I_star", kStrategy, on::kLatents,
     [](Facts& f) { return f.latents().strategy().point.information; }},
    {"C_star", kCosts, on::kLatents,
     [](Facts& f) -> Real { return f.latents().strategy().point.cost; }},
    {"margin", kCosts, on::kLatents, [](Facts& f) { return f.latents().margin(); }},
    {"Gamma", kCosts, on::kLatents, [](Facts& f) { return f.latents().loss_gap(); }},
    {"B_bad", kCosts, on::kLatents, optimum<GoalKind::b_bad>},
    {"I_bad", kCosts | kBudget, on::kLatents, optimum<GoalKind::budget>},
    {"alpha_minus", kCosts, on::kLatents, optimum<GoalKind::alpha_minus>},
    {"alpha_plus", kCosts, on::kLatents, optimum<GoalKind::alpha_plus>},

    {"profiled_cost", kClasses, on::kAll, [](Profile& q) { return q.cost().value; }},
    {"profiled_loss", kClasses, on::kAll, [](Profile& q) { return q.loss().value; }},
    {"profiled_score", kClasses, on::kAll, [](Profile& q) { return q.score(); }},
    {"faithful_lambda", kClasses, on::kAll, [](Profile& q) { return q.faithful_lambda(); }},
    {"margin_weak", kMargin, on::kAll, [](Facts& f) { return f.classes().margin(Distance::weak); }},
    {"margin_strong", kMargin, on::kAll,
     [](Facts& f) { return f.classes().margin(Distance::strong); }},
    {"min_loss", kClasses, on::kAll, [](Facts& f) { return f.classes().min_loss(); }},
    {"minimiser_distance", kClasses, on::kAll,
     [](Facts& f) { return minimiser_distance(f.classes()); }},
    {"least_delta", kClasses, on::kAll, [](Facts& f) { return f.classes().least_delta(); }},

    {"eta", kEta, 0, [](const Instance& i) -> Real { return *i.sampling.eta; }},
    {"samples", kSamples, 0, [](const Instance& i) -> Real { return *i.sampling.samples; }},
    {"sample_bound", kCosts | kEta, on::kLatents, of_latents<&SampledClass::sample_bound>},
    {"failure_probability", kCosts | kSamples, on::kLatents, of_latents<failure_at_samples>},
    {"certified_samples", kCosts | kEta, on::kLatents,
     of_latents<&SampledClass::certified_samples>},
    {"chernoff_bound", kCosts | kSamples, on::kLatents, of_latents<chernoff_at_samples>},
    {"deviation", kCosts | kObserved, on::kLatents, of_latents<&SampledClass::observed_deviation>},
    {"profiled_sample_bound", kMargin | kEta, on::kAll, of_triples<&SampledClass::sample_bound>},
    {"profiled_failure_probability", kMargin | kSamples, on::kAll, of_triples<failure_at_samples>},
    {"profiled_certified_samples", kMargin | kEta, on::kAll,
     of_triples<&SampledClass::certified_samples>},
    {"profiled_chernoff_bound", kMargin | kSamples, on::kAll, of_triples<chernoff_at_samples>},
    {"profiled_deviation", kMargin | kObserved, on::kAll,
     of_triples<&SampledClass::observed_deviation>},
});

}  // namespace

std::span<const Quantity> quantities() { return kQuantities; }

}  // namespace exactinfo
