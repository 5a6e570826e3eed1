#include "lib/formula/syntax.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace exactinfo {
namespace {

/// An operand, in parentheses unless it binds at least as tightly as `least`.
std::string operand_text(const Formula& operand, Formula::Kind least) {
  return operand.kind >= least ? to_text(operand) : "(" + to_text(operand) + ")";
}

/// Operands with a word, or their infixes, between them. One of the same kind keeps its
/// parentheses, since the order of evaluation can matter.
std::string chain_text(const Formula& chain, std::string_view word = {}) {
  const auto tighter = static_cast<Formula::Kind>(static_cast<int>(chain.kind) + 1);
  const std::string_view gap = chain.kind == Formula::Kind::product ? "" : " ";
  std::string text = operand_text(chain.operands[0], tighter);
  for (std::size_t i = 1; i < chain.operands.size(); ++i) {
    text += fmt::format("{0}{1}{0}{2}", gap, word.empty() ? symbol(chain.infixes[i - 1]) : word,
                        operand_text(chain.operands[i], tighter));
  }
  return text;
}

std::string range_text(const Formula& formula) {
  return formula.binds_variable() ? fmt::format("{} in {}: ", formula.word, formula.reference.name)
                                  : "";
}

}  // namespace

bool Formula::is_inequality() const {
  if (kind == Kind::implication) return operands[1].is_inequality();
  return kind == Kind::comparison && infixes.size() == 1 && infixes[0] > Infix::unequal;
}

std::string to_text(const Reference& reference) {
  std::string text = reference.name;
  std::string_view separators = reference.separators;
  for (std::size_t i = 0; i < reference.groups.size(); ++i) {
    // Only a divergence has two bars, and it has two groups.
    const std::size_t length = i == 0 ? 0 : reference.groups.size() == 2 ? separators.size() : 1;
    text += fmt::format("{}{}", i == 0 ? "(" : separators.substr(0, length),
                        fmt::join(reference.groups[i], ","));
    separators.remove_prefix(length);
  }
  if (!reference.groups.empty()) text += ")";
  if (!reference.subscripts.empty())
    text += fmt::format("[{}]", fmt::join(reference.subscripts, ", "));
  return text;
}

std::string to_text(const Formula& formula) {
  using enum Formula::Kind;
  const auto& operands = formula.operands;
  switch (formula.kind) {
    case for_all:
    case exists:
      return (formula.kind == exists ? "exists " : "forall ") + range_text(formula) +
             to_text(operands[0]);
    case implication:
      return operand_text(operands[0], equivalence) + " => " + to_text(operands[1]);
    case equivalence:
      return chain_text(formula, "<=>");
    case disjunction:
      return chain_text(formula, "or");
    case conjunction:
      return chain_text(formula, "and");
    case negation:
      return "not " + operand_text(operands[0], negation);
    case comparison:
    case sum:
    case product:
      return chain_text(formula);
    case negative:
      return "-" + operand_text(operands[0], negative);
    case power:
      return operand_text(operands[0], call) + "^" + operand_text(operands[1], negative);
    case call: {
      std::vector<std::string> arguments;
      for (const Formula& operand : operands) arguments.push_back(to_text(operand));
      return fmt::format("{}({}{})", kBuiltinNames.at(static_cast<std::size_t>(formula.function)),
                         range_text(formula), fmt::join(arguments, ", "));
    }
    case reference:
      return to_text(formula.reference);
    case literal:
      break;
  }
  return formula.word;
}

void for_each_reference(const Formula& formula,
                        const std::function<void(const Reference&)>& visit) {
  if (formula.kind == Formula::Kind::reference) visit(formula.reference);
  for (const Formula& operand : formula.operands) for_each_reference(operand, visit);
}

const std::vector<std::string>& reserved_words() {
  static const auto words = [] {
    std::vector<std::string> all{"and", "or", "not", "inf", "undefined", "forall", "exists", "in"};
    all.insert(all.end(), kBuiltinNames.begin(), kBuiltinNames.end());
    return all;
  }();
  return words;
}

}  // namespace exactinfo
