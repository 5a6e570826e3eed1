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

/// Constants up to this size are combined once, when the formula is read.
constexpr std::size_t kMostFoldedBits = 256;

bool is_too_long(const Real& value) {
  return !value.constant().is_zero() && value.constant().bits() > kMostResultBits;
}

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
    const bool is_condition = syntax.is_condition() || condition_;
    if (sort == Sort::number && is_condition)
      Cursor(source).fail(syntax.begin, "expected a number here, but this is a condition");
    if (sort == Sort::condition && !is_condition) {
      Cursor(source).fail(syntax.begin,
                          "expected a condition, such as a <= b, but this is a number");
    }
    if (syntax.kind == Kind::equivalence) expect_no_ties();
    fold_constants();
  }

  /// Marks the comparison that a watch is told of. The formula is one inequality.
  void mark_inequality() {
    if (syntax_.kind == Kind::implication) return operands_[1].mark_inequality();
    is_watched_ = true;
  }

  const Real& number(Environment& environment, Real& scratch) const {
    if (environment.trace == nullptr) return constant_ ? *constant_ : compute(environment, scratch);
    const Real& value = constant_ && operands_.empty() ? *constant_ : compute(environment, scratch);
    note(value, *environment.trace);
    return value;
  }

  Real number(Environment& environment) const {
    Real scratch;
    const Real& value = number(environment, scratch);
    return &value == &scratch ? std::move(scratch) : Real(value);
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
      case Kind::equivalence:
        return equivalence(environment);
      case Kind::disjunction:
        return disjunction(environment);
      case Kind::conjunction:
        return conjunction(environment);
      case Kind::negation:
        return operands_[0].negated(environment);
      case Kind::reference:
        return {condition_(environment)};
      default:
        return comparison(environment);
    }
  }

 private:
  using Kind = Formula::Kind;

  void resolve(Vocabulary& vocabulary) {
    if (syntax_.kind == Kind::literal) {
      constant_ = literal_value(syntax_.word);
    } else if (syntax_.kind == Kind::reference) {
      std::visit([this](auto meaning) { mean(std::move(meaning)); },
                 vocabulary.resolve(syntax_.reference));
    } else if (syntax_.binds_variable()) {
      members_ = vocabulary.bind(syntax_.word, syntax_.reference.name);
      emptiness_ = syntax_.reference.name + " has a member";
    }
  }
  void mean(Real constant) { constant_ = std::move(constant); }
  void mean(Lookup lookup) { lookup_ = std::move(lookup); }
  void mean(Condition condition) { condition_ = std::move(condition); }

  /// An equality that may as well be false is first tried by enclosures.
  void expect_no_ties() {
    of_equality_ = Expecting::gap;
    for (Term& operand : operands_) operand.expect_no_ties();
  }

  bool is_short_rational() const {
    return constant_ && constant_->is_constant() && constant_->constant().bits() <= kMostFoldedBits;
  }

  void fold_constants() {
    if (syntax_.kind < Kind::sum || syntax_.kind > Kind::negative) return;
    Environment anywhere;
    if (std::ranges::all_of(operands_, &Term::is_short_rational)) constant_ = number(anywhere);
    is_multiple_ = syntax_.infixes == std::vector{Infix::times} && operands_[0].is_short_rational();
  }

  void note(const Real& value, Trace& trace) const {
    if (syntax_.kind == Kind::reference) {
      std::erase_if(trace.names,
                    [&](const NamedValue& known) { return known.name == syntax_.word; });
      trace.names.push_back({syntax_.word, value});
    }
    if (!value.is_undefined() || !trace.undefined_part.empty()) return;
    trace.undefined_part = text_;
    trace.names_when_undefined = trace.names;
  }

  const Real& compute(Environment& environment, Real& scratch) const {
    if (lookup_) return lookup_(environment, scratch);
    if (syntax_.kind == Kind::sum) return sum(environment, scratch);
    if (syntax_.kind == Kind::product) return scratch = product(environment);
    if (syntax_.kind == Kind::call)
      return scratch = members_ ? extreme(environment) : call(environment);
    const Real first = operands_[0].number(environment);
    if (syntax_.kind == Kind::negative) return scratch = -first;
    return scratch = real_power(first, operands_[1].number(environment));
  }

  const Real& sum(Environment& environment, Real& total) const {
    for (std::size_t i = 0; i < operands_.size(); ++i) {
      operands_[i].add_to(total, i > 0 && syntax_.infixes[i - 1] == Infix::minus, environment);
      if (is_too_long(total)) total = Real::unknown();
    }
    return total;
  }

  /// A multiple of a kept value is added in place, with no copy.
  void add_to(Real& total, bool is_subtracted, Environment& environment) const {
    Real scratch;
    if (!is_multiple_ || environment.trace != nullptr)
      return total.add(is_subtracted ? -1 : 1, number(environment, scratch));
    const Rational& weight = operands_[0].constant_->constant();
    total.add(is_subtracted ? -weight : weight, operands_[1].number(environment, scratch));
  }

  Real product(Environment& environment) const {
    Real result = operands_[0].number(environment);
    for (std::size_t i = 1; i < operands_.size(); ++i) {
      Real scratch;
      const Real& operand = operands_[i].number(environment, scratch);
      result = syntax_.infixes[i - 1] == Infix::times ? result * operand : result / operand;
      if (is_too_long(result)) result = Real::unknown();
    }
    return result;
  }

  Real more_extreme(const Real& a, const Real& b) const {
    return syntax_.function == Builtin::min ? min(a, b) : max(a, b);
  }

  /// `min` or `max` over a domain.
  Real extreme(Environment& environment) const {
    Real result = Real::infinity(syntax_.function == Builtin::min ? 1 : -1);
    // What the names inside come to last is of no member in particular.
    auto outer_names =
        environment.trace != nullptr ? environment.trace->names : std::vector<NamedValue>();
    const bool has_reached_all = members_(environment, [&] {
      result = more_extreme(result, operands_[0].number(environment));
      return true;
    });
    if (environment.trace != nullptr) environment.trace->names = std::move(outer_names);
    return has_reached_all ? result : Real::unknown();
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
    for (std::size_t i = 1; i < operands_.size(); ++i)
      result = more_extreme(result, operands_[i].number(environment));
    return result;
  }

  /// `a < b <= c` means `a < b and b <= c`.
  Outcome comparison(Environment& environment) const {
    Truth truth = Truth::of(true);
    for (std::size_t i = 0; i < syntax_.infixes.size() && truth.may_be_true(); ++i) {
      const Infix relation = syntax_.infixes[i];
      Real left_scratch;
      Real right_scratch;
      const Real& left = operands_[i].number(environment, left_scratch);
      const Real& right = operands_[i + 1].number(environment, right_scratch);
      const Order order =
          compare(left, right, relation == Infix::equal ? of_equality_ : Expecting::gap);
      if (environment.trace != nullptr)
        environment.trace->last_comparison = {left, right, symbol(relation)};
      if (is_watched_ && environment.watch != nullptr) {
        const bool rises = relation == Infix::at_most || relation == Infix::less;
        rises ? environment.watch->see(left, right, order)
              : environment.watch->see(right, left, order.reversed());
      }
      truth = truth & satisfies(order, relation);
    }
    return {truth};
  }

  Outcome negated(Environment& environment) const { return {!condition(environment).truth}; }

  Outcome equivalence(Environment& environment) const {
    const Truth first = operands_[0].condition(environment).truth;
    return {iff(first, operands_[1].condition(environment).truth)};
  }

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
    // Under an open hypothesis the conclusion is neither traced nor watched.
    Trace* const trace = environment.trace;
    InequalityWatch* const watch = environment.watch;
    if (!assumed.is_true())
      std::tie(environment.trace, environment.watch) = std::pair(nullptr, nullptr);
    const Outcome result = operands_[1].condition(environment);
    std::tie(environment.trace, environment.watch) = std::pair(trace, watch);
    const Truth applies = assumed.is_true() ? assumed : Truth::unknown();
    return {implies(assumed, result.truth), applies & result.exercised,
            assumed.is_true() ? result.hypothesis : hypothesis};
  }

  Outcome for_all(Environment& environment, const std::function<Outcome()>& body) const {
    if (environment.trace != nullptr) environment.trace->has_quantified = true;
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
  std::optional<Real> constant_;
  Lookup lookup_;
  Condition condition_;
  bool is_multiple_ = false;  ///< Whether it is a rational times one other operand.
  bool is_watched_ = false;
  Expecting of_equality_ = Expecting::tie;
  Members members_;        ///< Of the domain of its variable.
  std::string emptiness_;  ///< The hypothesis that fails if there are none.
};

struct Expression::Parts {
  Parts(SourceText written, Vocabulary& vocabulary, Sort sort)
      : source(std::move(written)),
        formula(parse_formula(source)),
        root(formula, source, vocabulary, sort) {
    if (formula.is_inequality()) root.mark_inequality();
  }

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
