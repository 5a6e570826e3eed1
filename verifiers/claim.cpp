#include "verifiers/claim.hpp"

namespace exactinfo {

void verify_claim(const Condition& condition, std::string_view text, Subject& subject,
                  Finding& finding) {
  Trace trace;
  Trace* const outer = subject.trace;
  if (finding.is_full()) subject.trace = &trace;
  const Outcome outcome = condition(subject);
  subject.trace = outer;

  if (trace.last_comparison) {
    finding.show("left", trace.last_comparison->left);
    finding.show("right", trace.last_comparison->right);
  }
  for (const auto& [name, value] : trace.names) finding.show(name, value);
  if (outcome.truth.is_true() && !finding.assume(outcome.exercised, outcome.hypothesis)) return;
  finding.conclude(outcome.truth, text);
  if (finding.verdict() == Verdict::refuted && trace.last_comparison) {
    finding.exhibit(
        {"comparison", "left " + std::string(trace.last_comparison->relation) + " right"});
  }
}

}  // namespace exactinfo
