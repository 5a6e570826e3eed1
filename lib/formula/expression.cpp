// The meaning of each operator and function of the language.

#include "lib/formula/expression.hpp"

#include <algorithm>

#include "lib/formula/cursor.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/numeral.hpp"

namespace exactinfo {
namespace {

/// Past this, a chain of sums or products of huge numbers is left undecided.
constexpr std::size_t kMostResultBits = std::size_t{1} << 24;

Truth satisfies(Order order, Infix relation) {
  if (relation == Infix::equal) return order.is_equal();
  if (relation == Infix::unequal) return !order.is_equal();
  if (relation == Infix::at_most) return !order.is_greater();
  if (relation == Infix::at_least) return !order.is_less();
  return relation == Infix::less ? order.is_less() : order.is_greater();
}

Real literal_value(const std::string& word) {
  if (word == "inf") return Real::infinity();
  return word == "undefined" ? Real::undefined() : parse_decimal(word)->value;
}

/// Joins one member's outcome to a `forall`. A false one settles it, whatever the others give.
void include_member(Outcome& all, const Outcome& one) {
  const Truth a = all.truth;
  const Truth b = one.truth;
  const bool may_pass = !a.is_false() && !b.is_false();
  all.truth = {a.may_be_true() && b.may_be_true(), a.may_be_false() || b.may_be_false(),
               may_pass && (a.may_be_undefined() || b.may_be_undefined())};
  all.exercised = one.exercised.is_true() ? one.exercised : all.exercised | one.exercised;
  if (!one.hypothesis.empty()) all.hypothesis = one.hypothesis;
}

}  // namespace

/// A node of the formula, with what its names stand for. It refers to the formula and its text.
class Expression::Term {
 public:
  Term(const Formula& syntax, const SourceText& source, Vocabulary& vocabulary, Sort sort)
      : syntax_(syntax), unit_(vocabulary.unit()) {
    text_ = std::string_view(source.text).substr(syntax.begin, syntax.end - syntax.begin);
    text_ = text_.substr(0, text_.find_last_not_of(" \t\r\n") + 1);
    try {
      resolve(vocabulary);
    } catch (const InputError& error) {
      Cursor(source).fail(syntax.begin, error.what());
    }
    const Sort of_operands = syntax.kind < Kind::comparison ? Sort::condition : Sort::number;
    operands_.reserve(syntax.operands.size());
    for (const Formula& operand : syntax.operands)
      operands_.emplace_back(operand, source, vocabulary, of_operands);
    if (members_) vocabulary.release();

    if (sort == Sort::number && syntax.is_condition())
      Cursor(source).fail(syntax.begin, "expected a number here, but this is a condition");
    if (sort == Sort::condition && !syntax.is_condition()) {
      Cursor(source).fail(syntax.begin,
                          "expected a condition, such as a <= b, but this is a number");
    }
  }

  Real number(Environment& environment) const {
    Real value = compute(environment);
    if (environment.trace != nullptr && environment.trace->keep_names)
      note(value, *environment.trace);
    return value;
  }

  /// A later operand is evaluated only where the earlier ones leave the result open.
  Outcome condition(Environment& environment) const {
    switch (syntax_.kind) {
      case Kind::for_all:
        return for_all(environment, [&] { return operands_[0].condition(environment); });
      case Kind::exists:
        return {!for_all(environment, [&] { return operands_[0].negated(environment); }).truth};
      case Kind::implication:
        return implication(environment);
      case Kind::disjunction:
        return disjunction(environment);
      case Kind::conjunction:
        return conjunction(environment);
      case Kind::negation:
        return operands_[0].negated(environment);
      default:
        return comparison(environment);
    }
  }

 private:
  using Kind = Formula::Kind;

  void resolve(Vocabulary& vocabulary) {
    if (syntax_.kind == Kind::literal) {
      value_ = [value = literal_value(syntax_.word)](Environment&) { return value; };
    } else if (syntax_.kind == Kind::reference) {
      value_ = vocabulary.resolve(syntax_.reference);
    } else if (syntax_.kind <= Kind::exists) {
      members_ = vocabulary.bind(syntax_.word, syntax_.reference.name);
      emptiness_ = syntax_.reference.name + " has a member";
    }
  }

  void note(const Real& value, Trace& trace) const {
    if (value.is_undefined() && trace.undefined_part.empty()) trace.undefined_part = text_;
    if (syntax_.kind != Kind::reference) return;
    std::erase_if(trace.names, [&](const NamedValue& known) { return known.name == syntax_.word; });
    trace.names.push_back({syntax_.word, value});
  }

  Real compute(Environment& environment) const {
    if (value_) return value_(environment);
    if (syntax_.kind == Kind::call) return call(environment);
    if (syntax_.kind == Kind::negative) return -operands_[0].number(environment);
    if (syntax_.kind != Kind::power) return arithmetic(environment);
    const Real base = operands_[0].number(environment);
    return real_power(base, operands_[1].number(environment));
  }

  Real arithmetic(Environment& environment) const {
    Real result = operands_[0].number(environment);
    for (std::size_t i = 1; i < operands_.size(); ++i) {
      const Infix infix = syntax_.infixes[i - 1];
      const Real operand = operands_[i].number(environment);
      if (syntax_.kind == Kind::sum) {
        result.add(infix == Infix::plus ? 1 : -1, operand);
      } else {
        result = infix == Infix::times ? result * operand : result / operand;
      }
      if (result.constant().bits() > kMostResultBits) result = Real::unknown();
    }
    return result;
  }

  Real call(Environment& environment) const {
    Real result = operands_[0].number(environment);
    switch (syntax_.function) {
      case Builtin::log:
        return log(result, unit_);
      case Builtin::ln:
        return log(result, Unit::nats);
      case Builtin::exp:
        return exp(result);
      case Builtin::sqrt:
        return sqrt(result);
      case Builtin::abs:
        return abs(result);
      case Builtin::min:
      case Builtin::max:
        break;
    }
    for (std::size_t i = 1; i < operands_.size(); ++i) {
      const Real next = operands_[i].number(environment);
      result = syntax_.function == Builtin::min ? min(result, next) : max(result, next);
    }
    return result;
  }

  /// `a < b <= c` means `a < b and b <= c`.
  Outcome comparison(Environment& environment) const {
    Truth truth = Truth::of(true);
    for (std::size_t i = 0; i < syntax_.infixes.size() && truth.may_be_true(); ++i) {
      const Infix relation = syntax_.infixes[i];
      Real left = operands_[i].number(environment);
      Real right = operands_[i + 1].number(environment);
      const Order order =
          compare(left, right, relation == Infix::equal ? Expecting::tie : Expecting::gap);
      if (environment.trace != nullptr)
        environment.trace->last_comparison = {std::move(left), std::move(right), symbol(relation),
                                              order};
      truth = truth & satisfies(order, relation);
    }
    return {truth};
  }

  Outcome negated(Environment& environment) const { return {!condition(environment).truth}; }

  Outcome conjunction(Environment& environment) const {
    Outcome result{Truth::of(true), Truth::of(false)};
    for (const Term& operand : operands_) {
      if (!result.truth.may_be_true()) break;
      const Outcome next = operand.condition(environment);
      result = {result.truth & next.truth, next.exercised | result.exercised,
                next.hypothesis.empty() ? result.hypothesis : next.hypothesis};
      if (!result.exercised.may_be_false()) result.exercised = Truth::of(true);
    }
    return result;
  }

  Outcome disjunction(Environment& environment) const {
    Truth truth = Truth::of(false);
    for (const Term& operand : operands_) {
      if (truth.may_be_false()) truth = truth | operand.condition(environment).truth;
    }
    return {truth};
  }

  Outcome implication(Environment& environment) const {
    const std::string_view hypothesis = operands_[0].text_;
    const Truth assumed = operands_[0].condition(environment).truth;
    if (!assumed.may_be_true()) return {!assumed, Truth::of(false), hypothesis};
    // An open hypothesis, not the conclusion, is what the trace should explain.
    Trace* const trace =
        std::exchange(environment.trace, assumed.is_true() ? environment.trace : nullptr);
    const Outcome result = operands_[1].condition(environment);
    environment.trace = trace;
    const Truth applies = assumed.is_true() ? assumed : Truth::unknown();
    return {implies(assumed, result.truth), applies & result.exercised,
            assumed.is_true() ? result.hypothesis : hypothesis};
  }

  Outcome for_all(Environment& environment, const std::function<Outcome()>& body) const {
    Outcome all{Truth::of(true), Truth::of(false), emptiness_};
    const bool has_reached_all = members_(environment, [&] {
      include_member(all, body());
      return !all.truth.is_false();
    });
    if (!has_reached_all) include_member(all, {{true, true, true}, Truth::unknown()});
    return all;
  }

  const Formula& syntax_;
  std::string_view text_;
  Unit unit_;
  std::vector<Term> operands_;
  Number value_;           ///< Of a literal or a reference.
  Members members_;        ///< Of a quantifier's domain.
  std::string emptiness_;  ///< The hypothesis that fails if there are none.
};

struct Expression::Parts {
  Parts(SourceText written, Vocabulary& vocabulary, Sort sort)
      : source(std::move(written)),
        formula(parse_formula(source)),
        root(formula, source, vocabulary, sort) {}

  SourceText source;
  Formula formula;
  Term root;
};

Expression::Expression(const SourceText& source, Vocabulary& vocabulary, Sort sort)
    : parts_(std::make_shared<const Parts>(source, vocabulary, sort)) {}

const Formula& Expression::formula() const { return parts_->formula; }

Real Expression::number(Environment& environment) const { return parts_->root.number(environment); }

Outcome Expression::condition(Environment& environment) const {
  return parts_->root.condition(environment);
}

}  // namespace exactinfo
