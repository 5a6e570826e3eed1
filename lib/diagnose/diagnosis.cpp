#include "lib/diagnose/diagnosis.hpp"

#include <fmt/format.h>

#include "lib/number/outward.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/prove/search_prover.hpp"

namespace exactinfo {
namespace {

/// By continued fractions. An absent upper end is +∞.
Rational simplest(const Rational& lower, const std::optional<Rational>& upper) {
  const Integer whole = lower.floor();
  if (!upper || whole + 1 < *upper) return whole + 1;
  return whole + (1 / simplest(1 / (*upper - whole),
                               lower == whole ? std::nullopt : std::optional(1 / (lower - whole))));
}

void diagnose_samples(SampledClass& sampled, std::vector<Cause>& causes) {
  const Sampling& sampling = sampled.sampling();
  if (!less(0, sampled.gap()).is_true()) return;
  const Real failure = sampled.failure_probability(*sampling.samples);
  if (!less(*sampling.eta, failure).is_true()) return;
  Cause cause{
      CauseKind::too_few_samples,
      fmt::format("the population recovers the strategy, but with {} samples some empirical "
                  "minimiser is bad with probability at least {}, more than eta = {}",
                  *sampling.samples, to_decimals(failure, 1).lower, sampling.eta->text()),
      std::nullopt, ""};
  const Real enough = rounded_up(sampled.certified_samples(), 0);
  if (enough.is_constant() &&
      at_most(sampled.failure_probability(enough.constant().floor()), *sampling.eta).is_true()) {
    cause.remedy = "samples = " + enough.constant().text();
  }
  causes.push_back(std::move(cause));
}

}  // namespace

std::optional<Rational> simplest_between(const Real& lower, const Real& upper) {
  for (std::int64_t bits = 64; bits <= 4096; bits *= 4) {
    const Real low = rounded_up(lower, bits);
    const Real high = rounded_down(upper, bits);
    if (!low.is_constant() || !less(low, high).is_true()) continue;
    return simplest(low.constant(),
                    high.is_constant() ? std::optional(high.constant()) : std::nullopt);
  }
  return std::nullopt;
}

std::vector<Cause> diagnose(Facts& facts, const Conclusions& conclusions,
                            const Schedule& schedule) {
  const ProverFactory make_prover = [&](const Instance& changed) {
    auto prover = std::make_unique<SearchProver>(changed, schedule, std::nullopt);
    prover->work_if_named = 0;
    prover->sign_work = 0.5;
    return prover;
  };
  const auto has_checked = [&](std::string_view id) {
    return std::ranges::count(conclusions.results, id, &Result::id) > 0;
  };
  const Instance& instance = facts.instance();
  const bool wants_claims_alone = instance.questions.check && instance.questions.check->empty();
  const bool has_latents = conclusions.evidence.latents.contains("margin") && !wants_claims_alone;
  std::vector<Cause> causes;
  if (has_latents) diagnose_latents(facts, make_prover, causes);
  const bool has_samples = has_checked("uniform-deviation") && instance.sampling.eta;
  if (has_samples && has_latents) diagnose_samples(facts.sampled_latents(), causes);
  const std::size_t of_latents = causes.size();
  if (has_checked("profiled-recovery")) diagnose_encoders(facts, make_prover, causes);
  if (has_samples && instance.classes && instance.tolerance.delta)
    diagnose_samples(facts.sampled_triples(), causes);
  for (std::size_t i = of_latents; i < causes.size(); ++i) causes[i].is_of_encoders = true;
  std::ranges::stable_sort(causes, {}, &Cause::kind);
  const auto repeats = std::ranges::unique(
      causes, {}, [](const Cause& cause) { return std::pair(cause.kind, cause.is_of_encoders); });
  causes.erase(repeats.begin(), causes.end());
  diagnose_floats(instance, conclusions, causes);
  return causes;
}

}  // namespace exactinfo
