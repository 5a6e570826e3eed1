#pragma once

#include "lib/explain/exhibit.hpp"

namespace exactinfo {

/// What a reader is told beside a verdict. No verdict rests on it.
struct Explanation {
  std::string reason = {};  ///< Why it does not hold.
  std::string method = {};  ///< How it was checked, where there is more than one way.
  std::vector<Exhibit> exhibits = {};
};

/// A judgement with its explanation.
class Finding {
 public:
  Finding(Judgement judgement, Explanation explanation)
      : judgement_(std::move(judgement)), explanation_(std::move(explanation)) {}

  Verdict verdict() const { return judgement_.verdict; }
  const Scope& scope() const { return judgement_.scope; }
  const std::vector<NamedValue>& values() const { return judgement_.values; }
  /// Null if there is none of this name.
  const Real* value(std::string_view name) const { return judgement_.value(name); }
  /// Whether it is vacuous because its conclusion has no value, and the part of a claim to blame.
  bool is_undefined() const { return judgement_.is_undefined(); }
  const std::string& undefined_part() const { return judgement_.undefined_part; }

  const std::vector<NamedValue>& names_when_undefined() const {
    return judgement_.names_when_undefined;
  }

  const std::string& reason() const { return explanation_.reason; }
  const std::string& method() const { return explanation_.method; }
  const std::vector<Exhibit>& exhibits() const { return explanation_.exhibits; }

  /// Keeps only the verdict, its scope and its reason.
  void forget_details() {
    judgement_.values.clear();
    judgement_.witnesses.clear();
    explanation_.exhibits.clear();
  }

 private:
  Judgement judgement_;
  Explanation explanation_;
};

/// Puts a judgement into words and finds its witnesses, from the facts on which it was made.
Finding explain(const Judgement& judgement, Facts& facts);

}  // namespace exactinfo
