#include "verifiers/kernel/finding.hpp"

#include <algorithm>

namespace exactinfo {

void Finding::record(std::string_view name, const Real& value) {
  const auto known = std::ranges::find(values_, name, &NamedValue::name);
  if (known == values_.end()) {
    values_.push_back({std::string(name), value});
  } else {
    known->value = value;
  }
}

void Finding::exhibit(Exhibit exhibit) {
  if (!is_full()) return;
  std::erase_if(exhibits_, [&](const Exhibit& known) { return known.role == exhibit.role; });
  exhibits_.push_back(std::move(exhibit));
}

const Real* Finding::value(std::string_view name) const {
  const auto found = std::ranges::find(values_, name, &NamedValue::name);
  return found == values_.end() ? nullptr : &found->value;
}

void Finding::explain(std::string_view method) {
  if (is_full()) method_ = method;
}

bool Finding::fail_to_assume(Truth hypothesis, std::string_view text) {
  if (hypothesis.may_be_true()) {
    raise(Verdict::undecided, "could not decide the hypothesis: ", text);
  } else {
    raise(Verdict::vacuous,
          hypothesis.is_false()       ? "hypothesis not met: "
          : hypothesis.is_undefined() ? "hypothesis undefined: "
                                      : "hypothesis not met, or undefined: ",
          text);
  }
  return false;
}

void Finding::fail_to_conclude(Truth conclusion, std::string_view text) {
  if (conclusion.is_false()) {
    raise(Verdict::refuted, "false: ", text);
  } else if (conclusion.is_undefined()) {
    is_undefined_ = true;
    raise(Verdict::vacuous, "a side is undefined: ", text);
  } else {
    raise(Verdict::undecided, "could not decide: ", text);
  }
}

void Finding::require(Truth clause, std::string_view text) {
  if (clause.is_false() || (clause.may_be_false() && verdict_ == Verdict::holds)) {
    fail_to_conclude(clause, text);
  }
}

bool Finding::absorb(Finding other) {
  scope_.include(other.scope_);
  if (has_verdict_ && other.verdict_ <= verdict_) return false;
  other.scope_ = scope_;
  *this = std::move(other);
  return true;
}

Finding Finding::without_details() const {
  Finding bare;
  bare.raise(verdict_, reason_, "");
  bare.scope_ = scope_;
  return bare;
}

}  // namespace exactinfo
