#include "lib/expr/operators.hpp"

#include <algorithm>
#include <array>

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {

/// Past this, a chain of sums or products of huge numbers is left undecided.
constexpr std::size_t kMostResultBits = std::size_t{1} << 24;

Number arithmetic(Number first, std::vector<Operand> rest) {
  return [first = std::move(first), rest = std::move(rest)](Scope& scope) {
    Real result = first(scope);
    for (const auto& [symbol, value] : rest) {
      if (symbol == '+' || symbol == '-') {
        result.add(symbol == '+' ? 1 : -1, value(scope));
      } else {
        result = symbol == '*' ? result * value(scope) : result / value(scope);
      }
      if (result.constant().bits() > kMostResultBits) return Real::unknown();
    }
    return result;
  };
}

std::span<const BuiltInFunction> functions() {
  static constexpr std::array<BuiltInFunction, 7> table{{
      {"log", [](const Real& x, Unit unit) { return log(x, unit); }, nullptr},
      {"ln", [](const Real& x, Unit) { return log(x, Unit::nats); }, nullptr},
      {"exp", [](const Real& x, Unit) { return exp(x); }, nullptr},
      {"sqrt", [](const Real& x, Unit) { return sqrt(x); }, nullptr},
      {"abs", [](const Real& x, Unit) { return abs(x); }, nullptr},
      {"min", nullptr, [](const Real& a, const Real& b) { return min(a, b); }},
      {"max", nullptr, [](const Real& a, const Real& b) { return max(a, b); }},
  }};
  return table;
}

Number application(const BuiltInFunction& function, std::vector<Number> arguments, Unit unit) {
  return [&function, arguments = std::move(arguments), unit](Scope& scope) {
    Real result = arguments[0](scope);
    if (function.unary != nullptr) return function.unary(result, unit);
    for (std::size_t i = 1; i < arguments.size(); ++i) {
      result = function.folded(result, arguments[i](scope));
    }
    return result;
  };
}

std::span<const Relation> relations() {
  static constexpr std::array<Relation, 6> table{{
      {"==", [](Order order) { return order.is_equal(); }},
      {"!=", [](Order order) { return !order.is_equal(); }},
      {"<=", [](Order order) { return !order.is_greater(); }},
      {">=", [](Order order) { return !order.is_less(); }},
      {"<", [](Order order) { return order.is_less(); }},
      {">", [](Order order) { return order.is_greater(); }},
  }};
  return table;
}

Condition comparison(Number left, const Relation& relation, Number right) {
  const Expecting expecting = relation.symbol == "==" ? Expecting::tie : Expecting::gap;
  return [left = std::move(left), &relation, right = std::move(right), expecting](Scope& scope) {
    Real a = left(scope);
    Real b = right(scope);
    const Order order = compare(a, b, expecting);
    if (scope.trace != nullptr) {
      scope.trace->last_comparison = {std::move(a), std::move(b), relation.symbol, order};
    }
    return Outcome{relation.test(order)};
  };
}

Condition conjunction(std::vector<Condition> operands) {
  return [operands = std::move(operands)](Scope& scope) {
    Outcome result{Truth::of(true), Truth::of(false)};
    for (const auto& operand : operands) {
      if (!result.truth.may_be_true()) break;
      const Outcome next = operand(scope);
      result = {result.truth & next.truth, next.exercised | result.exercised,
                next.hypothesis.empty() ? result.hypothesis : next.hypothesis};
      if (!result.exercised.may_be_false()) result.exercised = Truth::of(true);
    }
    return result;
  };
}

Condition disjunction(std::vector<Condition> operands) {
  return [operands = std::move(operands)](Scope& scope) {
    Truth truth = Truth::of(false);
    for (const auto& operand : operands) {
      if (!truth.may_be_false()) break;
      truth = truth | operand(scope).truth;
    }
    return Outcome{truth};
  };
}

Condition implication(Condition hypothesis, std::string hypothesis_text, Condition conclusion) {
  return [hypothesis = std::move(hypothesis), text = std::move(hypothesis_text),
          conclusion = std::move(conclusion)](Scope& scope) {
    const Truth assumed = hypothesis(scope).truth;
    if (!assumed.may_be_true()) return Outcome{!assumed, Truth::of(false), text};
    // An open hypothesis, not the conclusion, is what the trace should explain.
    Trace* const trace = std::exchange(scope.trace, assumed.is_true() ? scope.trace : nullptr);
    const Outcome result = conclusion(scope);
    scope.trace = trace;
    const Truth applies = assumed.is_true() ? assumed : Truth::unknown();
    return Outcome{implies(assumed, result.truth), applies & result.exercised,
                   assumed.is_true() ? result.hypothesis : text};
  };
}

Condition negation(Condition operand) {
  return [operand = std::move(operand)](Scope& scope) { return Outcome{!operand(scope).truth}; };
}

Condition for_all(Members members, Condition body, std::string emptiness) {
  return [members = std::move(members), body = std::move(body),
          emptiness = std::move(emptiness)](Scope& scope) {
    Outcome all{Truth::of(true), Truth::of(false), emptiness};
    const auto include = [&all](const Outcome& one) {
      const Truth a = all.truth;
      const Truth b = one.truth;
      const bool may_pass = !a.is_false() && !b.is_false();
      all.truth = {a.may_be_true() && b.may_be_true(), a.may_be_false() || b.may_be_false(),
                   may_pass && (a.may_be_undefined() || b.may_be_undefined())};
      all.exercised = one.exercised.is_true() ? one.exercised : all.exercised | one.exercised;
      if (!one.hypothesis.empty()) all.hypothesis = one.hypothesis;
      return !all.truth.is_false();
    };
    if (!members(scope, [&] { return include(body(scope)); }))
      include({{true, true, true}, Truth::unknown()});
    return all;
  };
}

Condition exists(Members members, Condition body) {
  return negation(for_all(std::move(members), negation(std::move(body)), ""));
}

Number traced(std::string name, Number value) {
  return [name = std::move(name), value = std::move(value)](Scope& scope) {
    Real result = value(scope);
    if (scope.trace != nullptr && scope.trace->keep_names) {
      auto& names = scope.trace->names;
      std::erase_if(names, [&](const NamedValue& known) { return known.name == name; });
      names.push_back({name, result});
    }
    return result;
  };
}

}  // namespace exactinfo
