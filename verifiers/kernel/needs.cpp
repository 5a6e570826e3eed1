#include "verifiers/kernel/needs.hpp"

#include <fmt/format.h>

namespace exactinfo {

std::string_view missing_key(Needs needed, const Instance& instance) {
  const auto wants = [&](Needs part) { return (needed & part) == part; };
  if (wants(needs::kSource) && !instance.source_support()) return "p";
  if (wants(needs::kStrategy) && !instance.strategy) return "strategy";
  if (wants(needs::kEncoder) && !instance.triple_support().q && !instance.strategy) return "q";
  if (wants(needs::kCosts) && instance.pricing.measures.empty() &&
      instance.latents.listed.empty()) {
    return "complexity";
  }
  if (wants(needs::kBudget) && !instance.latents.budget) return "budget";
  if (wants(needs::kClasses) && !instance.classes) return "decoders";
  if (wants(needs::kDelta) && !instance.tolerance.delta) return "delta";
  if (wants(needs::kLosses) && !missing_key(needs::kCosts, instance).empty()) {
    if (!instance.classes || !instance.tolerance.delta)
      return instance.classes ? "delta" : "complexity";
  }
  if (wants(needs::kObserved) && !instance.sampling.observed) return "observed";
  if (wants(needs::kSamples) && !instance.sampling.samples) return "samples";
  if (wants(needs::kEta) && !instance.sampling.eta) return "eta";
  return {};
}

bool rests_on_logits(Depends parts, const Instance& instance) {
  return (with_origins(parts, instance) & instance.logit_parts()) != 0;
}

std::string want_of(std::string_view key, std::string_view what) {
  if (key == kRationalTables)
    return in_quotes(what) + " needs rational tables; give 'probs' or 'weights' in place of logs" +
           (what.starts_with("profiled_") || what.ends_with("best]")
                ? ", or name an encoder in brackets, such as 'strategy'"
                : "");
  return fmt::format("{} needs the key '{}'; add it to the case", in_quotes(what), key);
}

}  // namespace exactinfo
