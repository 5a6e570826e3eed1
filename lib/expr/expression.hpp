#pragma once

#include <string_view>

#include "lib/base/error.hpp"
#include "lib/expr/scope.hpp"

namespace exactinfo {

/// The value of a condition, and whether it was more than vacuously so.
struct Outcome {
  Truth truth;
  /// False if the condition holds only because a hypothesis fails.
  Truth exercised = Truth::of(true);
  /// The text of that hypothesis. It lives as long as the expression.
  std::string_view hypothesis = {};
};

using Condition = std::function<Outcome(Scope&)>;

/// A compiled expression: exactly one of the two is set.
struct Expression {
  Number number = nullptr;
  Condition condition = nullptr;
  /// Whether the condition is one inequality, perhaps under hypotheses.
  bool is_inequality = false;
};

/// An expression as the user wrote it.
struct SourceText {
  std::string text;
  Place place;
};

constexpr int kDeepestNesting = 100;
constexpr int kMostOperands = 2000;

/// Each throws an InputError that has a caret under the fault.
Expression compile(const SourceText& source, Vocabulary& vocabulary);
Number compile_number(const SourceText& source, Vocabulary& vocabulary);
Expression compile_condition(const SourceText& source, Vocabulary& vocabulary);

/// The words that an expression reserves for itself.
const std::vector<std::string>& reserved_words();

}  // namespace exactinfo
