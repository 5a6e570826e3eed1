#include "verifiers/kernel/claim.hpp"

namespace exactinfo {

void judge_claim(const Expression& claim, std::string_view text, Facts& facts,
                 Judgement& judgement) {
  Trace trace;
  facts.trace = judgement.is_full() ? &trace : nullptr;
  facts.watch = judgement.watch;
  const Outcome outcome = claim.condition(facts);
  facts.trace = nullptr;
  facts.watch = nullptr;

  if (outcome.truth.is_true() && !outcome.exercised.is_true()) {
    judgement.fail_to_assume(outcome.exercised, outcome.hypothesis);
  } else {
    judgement.conclude(outcome.truth, text);
  }
  if (!judgement.is_full()) return;

  if (judgement.is_undefined()) {
    judgement.undefined_part = trace.undefined_part;
    judgement.names_when_undefined = std::move(trace.names_when_undefined);
  }
  judgement.witnesses = std::exchange(facts.witnesses, {});
  std::ranges::reverse(judgement.witnesses);  // The innermost was noted first.
  // After a quantifier has run through its whole domain, the last values are of no member in
  // particular.
  if (trace.has_quantified && judgement.witnesses.empty()) return;
  if (const auto& sides = trace.last_comparison) {
    judgement.show("left", sides->left);
    judgement.show("right", sides->right);
    if (judgement.verdict == Verdict::refuted)
      judgement.witnesses.push_back(
          {"comparison", "left " + std::string(sides->relation) + " right"});
  }
  for (const auto& [name, value] : trace.names) judgement.show(name, value);
}

}  // namespace exactinfo
