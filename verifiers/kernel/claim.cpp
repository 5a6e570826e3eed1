#include "verifiers/kernel/claim.hpp"

namespace exactinfo {

void verify_claim(const Expression& claim, std::string_view text, Facts& facts, Finding& finding) {
  const bool is_watched = claim.formula().is_inequality() && finding.watch() != nullptr;
  Trace& trace = facts.claim_trace;
  trace.keep_names = finding.is_full();
  trace.names.clear();
  trace.last_comparison.reset();
  trace.undefined_part = {};
  facts.trace = finding.is_full() || is_watched ? &trace : nullptr;
  const Outcome outcome = claim.condition(facts);
  facts.trace = nullptr;
  const auto& sides = trace.last_comparison;
  if (is_watched && outcome.exercised.is_true()) {
    if (sides->relation[0] == '<') {
      finding.watch()->see(sides->left, sides->right, sides->order);
    } else {
      finding.watch()->see(sides->right, sides->left, sides->order.reversed());
    }
  }

  // After a quantifier has run through its whole domain, the last values are of no member in
  // particular.
  if (finding.is_full() && (!facts.has_quantified || !facts.witnesses.empty())) {
    if (sides) {
      finding.show("left", sides->left);
      finding.show("right", sides->right);
    }
    for (const auto& [name, value] : trace.names) finding.show(name, value);
  }
  std::ranges::reverse(facts.witnesses);  // The innermost was noted first.
  for (auto& witness : facts.witnesses) finding.exhibit(std::move(witness));
  facts.witnesses.clear();
  facts.has_quantified = false;

  if (outcome.truth.is_true() && !finding.assume(outcome.exercised, outcome.hypothesis)) return;
  finding.conclude(outcome.truth, text);
  if (finding.is_undefined()) finding.blame(trace.undefined_part);
  if (finding.verdict() == Verdict::refuted && !finding.values().empty() && sides) {
    finding.exhibit({"comparison", "left " + std::string(sides->relation) + " right"});
  }
}

}  // namespace exactinfo
