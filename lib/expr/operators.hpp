#pragma once

// The meaning of each operator and function of the expression language.

#include "lib/expr/expression.hpp"

namespace exactinfo {

struct Operand {
  char symbol;  ///< The operator before it: one of + - * /.
  Number value;
};

/// `first`, then each operand applied from the left.
Number arithmetic(Number first, std::vector<Operand> rest);

struct BuiltInFunction {
  std::string_view name;
  Real (*unary)(const Real&, Unit);
  Real (*folded)(const Real&, const Real&);  ///< For functions of one or more arguments.
};
std::span<const BuiltInFunction> functions();
Number application(const BuiltInFunction& function, std::vector<Number> arguments, Unit unit);

struct Relation {
  std::string_view symbol;
  Truth (*test)(Order);

  bool is_inequality() const { return symbol[0] == '<' || symbol[0] == '>'; }
};
/// Longer symbols come first, so the first that matches is the right one.
std::span<const Relation> relations();
Condition comparison(Number left, const Relation& relation, Number right);

/// These evaluate a later operand only where the earlier ones leave the result open.
Condition conjunction(std::vector<Condition> operands);
Condition disjunction(std::vector<Condition> operands);
Condition implication(Condition hypothesis, std::string hypothesis_text, Condition conclusion);
Condition negation(Condition operand);
/// One member can settle these, whatever the others give. `emptiness` says that there is none.
Condition for_all(Members members, Condition body, std::string emptiness);
Condition exists(Members members, Condition body);

/// `value`, noted in the trace under `name`.
Number traced(std::string name, Number value);

}  // namespace exactinfo
