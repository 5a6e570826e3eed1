#include "verifiers/kernel/judgement.hpp"

#include <algorithm>

namespace exactinfo {

Judgement Judgement::undecided() {
  Judgement judgement;
  judgement.verdict = Verdict::undecided;
  return judgement;
}

const Real* Judgement::value(std::string_view name) const {
  const auto found = std::ranges::find(values, name, &NamedValue::name);
  return found == values.end() ? nullptr : &found->value;
}

void Judgement::show(std::string_view name, const Real& value) {
  if (!is_full()) return;
  const auto known = std::ranges::find(values, name, &NamedValue::name);
  if (known == values.end()) return values.push_back({std::string(name), value});
  known->value = value;
}

void Judgement::raise(Verdict reached, std::string_view clause, Truth truth, bool is_hypothesis) {
  const bool is_first = verdict == Verdict::vacuous && snag.clause.empty();
  if (reached <= verdict && !is_first) return;
  verdict = reached;
  if (is_full()) snag = {std::string(clause), truth, is_hypothesis};
}

void Judgement::fail_to_assume(Truth hypothesis, std::string_view clause) {
  raise(hypothesis.may_be_true() ? Verdict::undecided : Verdict::vacuous, clause, hypothesis, true);
}

void Judgement::fail_to_conclude(Truth conclusion, std::string_view clause) {
  has_undefined_conclusion_ = has_undefined_conclusion_ || conclusion.is_undefined();
  const Verdict reached = conclusion.is_false()       ? Verdict::refuted
                          : conclusion.is_undefined() ? Verdict::vacuous
                                                      : Verdict::undecided;
  raise(reached, clause, conclusion, false);
}

void Judgement::require(Truth converse, std::string_view clause) {
  if (converse.is_false() || (converse.may_be_false() && verdict == Verdict::holds))
    fail_to_conclude(converse, clause);
}

void Judgement::include(Judgement member) {
  raise(member.verdict, member.snag.clause, member.snag.truth, member.snag.is_hypothesis);
  has_undefined_conclusion_ = has_undefined_conclusion_ || member.has_undefined_conclusion_;
  for (const auto& [name, value] : member.values) show(name, value);
  cues.insert(cues.end(), member.cues.begin(), member.cues.end());
}

}  // namespace exactinfo
