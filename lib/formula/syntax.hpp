#pragma once

// Formulas as syntax trees. docs/expressions.md gives the grammar.

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/error.hpp"

namespace exactinfo {

/// A formula as the user wrote it.
struct SourceText {
  std::string text;
  Place place;
};

/// A name with what follows it: `rate`, `dec_gap[q2, r1]` or `I(A,B;C|D)`.
struct Reference {
  std::string name;
  std::vector<std::string> subscripts;
  /// The comma-separated lists between the parentheses; none without parentheses.
  std::vector<std::vector<std::string>> groups;
  /// What stands between the groups, in order, such as ";|" or "||".
  std::string separators;

  bool operator==(const Reference&) const = default;
};

/// Longer symbols come first, so the first that matches is the right one.
enum class Infix : std::uint8_t {
  equal,
  unequal,
  at_most,
  at_least,
  less,
  greater,
  plus,
  minus,
  times,
  over
};
constexpr std::array<std::string_view, 10> kInfixSymbols{"==", "!=", "<=", ">=", "<",
                                                         ">",  "+",  "-",  "*",  "/"};
constexpr std::string_view symbol(Infix infix) {
  return kInfixSymbols.at(static_cast<std::size_t>(infix));
}

/// `min` and `max` take any number of arguments, and the others one.
enum class Builtin : std::uint8_t { log, ln, exp, sqrt, abs, min, max };
constexpr std::array<std::string_view, 7> kBuiltinNames{"log", "ln",  "exp", "sqrt",
                                                        "abs", "min", "max"};

/// One node, with all below it.
struct Formula {
  /// From the loosest binding to the tightest. Those up to `comparison` are conditions.
  enum class Kind : std::uint8_t {
    for_all,
    exists,
    implication,
    equivalence,
    disjunction,
    conjunction,
    negation,
    comparison,
    sum,
    product,
    negative,
    power,
    call,
    reference,
    literal,
  };

  Kind kind = Kind::literal;
  std::vector<Formula> operands = {};
  /// Between the operands of a comparison, a sum or a product.
  std::vector<Infix> infixes = {};
  Builtin function = Builtin::log;
  /// A literal or a reference as it was typed, or the variable that the node binds.
  std::string word = {};
  /// Where it binds a variable, this names the domain.
  Reference reference = {};
  /// Its span in the text.
  std::size_t begin = 0;
  std::size_t end = 0;

  bool is_condition() const { return kind <= Kind::comparison; }
  /// Whether it is a quantifier, or a `min` or `max` over a domain.
  bool binds_variable() const { return kind <= Kind::call && !word.empty(); }
  /// Whether it is one inequality, perhaps under hypotheses.
  bool is_inequality() const;
};

constexpr int kDeepestNesting = 100;
constexpr int kMostOperands = 2000;

/// Throws an InputError that has a caret under the fault.
Formula parse_formula(const SourceText& source);

/// Text that parses to the same tree. Spacing and needless parentheses do not show in it.
std::string to_text(const Formula& formula);
std::string to_text(const Reference& reference);

/// Visits each name that the formula refers to, from the left.
void for_each_reference(const Formula& formula, const std::function<void(const Reference&)>& visit);

/// The words that the language keeps for itself.
const std::vector<std::string>& reserved_words();

}  // namespace exactinfo
