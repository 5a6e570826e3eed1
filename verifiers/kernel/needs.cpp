#include "verifiers/kernel/needs.hpp"

#include <fmt/format.h>

#include "lib/information/triple.hpp"

namespace exactinfo {

std::string_view missing_key(Needs needed, const Instance& instance) {
  const auto wants = [&](Needs part) { return (needed & part) == part; };
  if (wants(needs::kSource) && !instance.source) return "p";
  if (wants(needs::kStrategy) && !instance.strategy) return "strategy";
  if (wants(needs::kEncoder) && !instance.q && !instance.strategy) return "q";
  if (wants(needs::kCosts) && instance.complexity.empty() && instance.latents.empty()) {
    return "complexity";
  }
  if (wants(needs::kBudget) && !instance.budget) return "budget";
  if (wants(needs::kClasses) && !instance.classes) return "decoders";
  if (wants(needs::kDelta) && !instance.delta) return "delta";
  if (wants(needs::kLosses) && !missing_key(needs::kCosts, instance).empty()) {
    if (!instance.classes || !instance.delta) return instance.classes ? "delta" : "complexity";
  }
  if (wants(needs::kObserved) && !instance.observed) return "observed";
  if (wants(needs::kSamples) && !instance.samples) return "samples";
  if (wants(needs::kEta) && !instance.eta) return "eta";
  return {};
}

bool rests_on_logits(Depends parts, const Instance& instance) {
  return (with_origins(parts, instance) & instance.logit_parts()) != 0;
}

std::string want_of(std::string_view key, std::string_view what) {
  if (key == kRationalTables)
    return in_quotes(what) + " needs rational tables; give 'probs' or 'weights' in place of logs";
  return fmt::format("{} needs the key '{}'; add it to the case", in_quotes(what), key);
}

}  // namespace exactinfo
