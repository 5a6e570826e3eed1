#pragma once

#include <memory>

#include "lib/formula/environment.hpp"
#include "lib/formula/syntax.hpp"

namespace exactinfo {

/// The value of a condition, and whether it was more than vacuously so.
struct Outcome {
  Truth truth;
  /// False if the condition holds only because a hypothesis fails.
  Truth exercised = Truth::of(true);
  /// The text of that hypothesis. It lives as long as the expression.
  std::string_view hypothesis = {};
};

/// A formula whose names have been given their meanings. Copies share their parts.
class Expression {
 public:
  enum class Sort : std::uint8_t { any, number, condition };

  /// Throws an InputError that has a caret under the fault.
  Expression(const SourceText& source, Vocabulary& vocabulary, Sort sort = Sort::any);

  const Formula& formula() const;
  /// The one of these that fits the formula.
  Real number(Environment& environment) const;
  Outcome condition(Environment& environment) const;

 private:
  class Term;
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

inline Number compile_number(const SourceText& source, Vocabulary& vocabulary) {
  return [expression = Expression(source, vocabulary, Expression::Sort::number)](
             Environment& environment) { return expression.number(environment); };
}

}  // namespace exactinfo
