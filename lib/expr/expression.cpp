#include "lib/expr/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/expr/cursor.hpp"
#include "lib/expr/operators.hpp"
#include "lib/number/decimal.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {
namespace {

Number constant(Real value) {
  return [value = std::move(value)](Scope&) { return value; };
}

/// Recursive descent, one method a level of precedence, from the loosest.
class Parser {
 public:
  Parser(const SourceText& source, Vocabulary& vocabulary)
      : cursor_(source), vocabulary_(vocabulary) {}

  Expression whole() {
    Expression result = implied();
    if (!cursor_.at_end()) cursor_.fail_expecting("an operator or the end of the expression");
    return result;
  }

  Number as_number(Expression expression, std::size_t at) const {
    if (!expression.number) cursor_.fail(at, "expected a number here, but this is a condition");
    return std::move(expression.number);
  }

  Condition as_condition(Expression expression, std::size_t at) const {
    if (!expression.condition) {
      cursor_.fail(at, "expected a condition, such as a <= b, but this is a number");
    }
    return std::move(expression.condition);
  }

 private:
  using Level = Expression (Parser::*)();

  Expression nested(Level level) {
    if (++depth_ > kDeepestNesting) {
      cursor_.fail(cursor_.position(),
                   fmt::format("an expression may nest at most {} deep", kDeepestNesting));
    }
    Expression result = (this->*level)();
    --depth_;
    return result;
  }

  Number number(Level level) {
    const std::size_t at = cursor_.position();
    return as_number(nested(level), at);
  }

  Condition condition(Level level) {
    const std::size_t at = cursor_.position();
    return as_condition(nested(level), at);
  }

  Expression implied() {
    const std::size_t at = cursor_.position();
    Expression left = either();
    std::string text = cursor_.since(at);
    if (!cursor_.take("=>")) return left;
    Condition hypothesis = as_condition(std::move(left), at);
    const std::size_t next = cursor_.position();
    Expression right = nested(&Parser::implied);
    const bool is_inequality = right.is_inequality;
    return {.condition = implication(std::move(hypothesis), std::move(text),
                                     as_condition(std::move(right), next)),
            .is_inequality = is_inequality};
  }

  /// `forall v in domain: body`, where the body reaches as far as it can.
  Expression quantified(bool is_universal) {
    const std::size_t at = cursor_.position();
    const std::string variable = name();
    if (!cursor_.take_word("in"))
      cursor_.fail(cursor_.position(), "expected 'in', as in 'forall phi in latents: ...'");
    const std::string domain = name();
    Members members = pointing_at(at, [&] { return vocabulary_.bind(variable, domain); });
    cursor_.expect(":");
    Condition body = condition(&Parser::implied);
    vocabulary_.release();
    return {.condition = is_universal ? for_all(std::move(members), std::move(body),
                                                domain + " has a member")
                                      : exists(std::move(members), std::move(body))};
  }

  Expression joined(std::string_view keyword, Level operand,
                    Condition (*join)(std::vector<Condition>)) {
    const std::size_t at = cursor_.position();
    Expression first = (this->*operand)();
    if (cursor_.word() != keyword) return first;
    std::vector<Condition> operands{as_condition(std::move(first), at)};
    while (cursor_.take_word(keyword)) operands.push_back(condition(operand));
    return {.condition = join(std::move(operands))};
  }

  Expression either() { return joined("or", &Parser::both, disjunction); }
  Expression both() { return joined("and", &Parser::negated, conjunction); }

  Expression negated() {
    if (cursor_.take_word("forall")) return quantified(true);
    if (cursor_.take_word("exists")) return quantified(false);
    if (!cursor_.take_word("not")) return compared();
    return {.condition = negation(condition(&Parser::negated))};
  }

  const Relation* take_relation() {
    for (const auto& relation : relations()) {
      if (cursor_.take(relation.symbol)) return &relation;
    }
    return nullptr;
  }

  /// `a < b <= c` means `a < b and b <= c`.
  Expression compared() {
    const std::size_t at = cursor_.position();
    Expression first = sum();
    const Relation* relation = take_relation();
    if (relation == nullptr) return first;
    Number left = as_number(std::move(first), at);
    const bool is_inequality = relation->is_inequality();
    std::vector<Condition> links;
    for (; relation != nullptr; relation = take_relation()) {
      const Number right = number(&Parser::sum);
      links.push_back(comparison(std::exchange(left, right), *relation, right));
    }
    if (links.size() > 1) return {.condition = conjunction(std::move(links))};
    return {.condition = links[0], .is_inequality = is_inequality};
  }

  Expression chain(std::string_view symbols, Level operand) {
    const std::size_t at = cursor_.position();
    Expression first = (this->*operand)();
    std::vector<Operand> rest;
    for (std::size_t i = 0; i < symbols.size();) {
      if (cursor_.take(symbols.substr(i, 1))) {
        rest.push_back({symbols[i], number(operand)});
        i = 0;
      } else {
        ++i;
      }
    }
    if (rest.empty()) return first;
    return {.number = arithmetic(as_number(std::move(first), at), std::move(rest))};
  }

  Expression sum() { return chain("+-", &Parser::product); }
  Expression product() { return chain("*/", &Parser::signed_power); }

  Expression signed_power() {
    if (cursor_.take("+")) return {.number = number(&Parser::signed_power)};
    if (cursor_.take("-")) {
      return {.number = arithmetic(constant(0), {{'-', number(&Parser::signed_power)}})};
    }
    const std::size_t at = cursor_.position();
    Expression first = primary();
    if (!cursor_.take("^")) return first;
    return {.number = [base = as_number(std::move(first), at),
                       exponent = number(&Parser::signed_power)](Scope& scope) {
      const Real value = base(scope);
      return real_power(value, exponent(scope));
    }};
  }

  Expression primary() {
    const std::size_t at = cursor_.position();
    if (++operands_ > kMostOperands) {
      cursor_.fail(at, fmt::format("an expression may have at most {} operands", kMostOperands));
    }
    if (cursor_.take("(")) {
      Expression inner = nested(&Parser::implied);
      cursor_.expect(")");
      return inner;
    }
    if (const std::string_view numeral = cursor_.numeral(); !numeral.empty()) {
      cursor_.advance(numeral.size());
      return {.number = pointing_at(at, [&] { return constant(parse_decimal(numeral)->value); })};
    }
    if (cursor_.take_word("inf")) return {.number = constant(Real::infinity())};
    if (cursor_.take_word("undefined")) return {.number = constant(Real::undefined())};
    for (const auto& function : functions()) {
      if (cursor_.take_word(function.name)) return {.number = call(function)};
    }
    const Reference written = reference();
    Number value = pointing_at(at, [&] { return vocabulary_.resolve(written); });
    return {.number = traced(cursor_.since(at), std::move(value))};
  }

  Number call(const BuiltInFunction& function) {
    cursor_.expect("(");
    std::vector<Number> arguments{number(&Parser::implied)};
    while (function.folded != nullptr && cursor_.take(",")) {
      arguments.push_back(number(&Parser::implied));
    }
    if (cursor_.sees(",")) {
      cursor_.fail(cursor_.position(), fmt::format("{} takes one argument", function.name));
    }
    cursor_.expect(")");
    return application(function, std::move(arguments), vocabulary_.unit());
  }

  std::vector<std::string> labels() {
    std::vector<std::string> result{cursor_.take_label()};
    while (cursor_.take(",")) result.push_back(cursor_.take_label());
    return result;
  }

  std::string name(std::string_view expected = "a name") {
    std::string word(cursor_.word());
    if (word.empty() || std::ranges::count(reserved_words(), word) > 0)
      cursor_.fail_expecting(expected);
    cursor_.advance(word.size());
    return word;
  }

  Reference reference() {
    Reference result;
    result.name = name("a number, a name or '('");
    if (cursor_.take("(")) {
      result.groups.push_back(labels());
      for (std::size_t at = cursor_.position();
           cursor_.take("||") || cursor_.take("|") || cursor_.take(";"); at = cursor_.position()) {
        result.separators += cursor_.since(at);
        result.groups.push_back(labels());
      }
      cursor_.expect(")");
    }
    if (cursor_.take("[")) {
      result.subscripts = labels();
      cursor_.expect("]");
    }
    return result;
  }

  template <class Make>
  std::invoke_result_t<Make> pointing_at(std::size_t at, Make make) const {
    try {
      return make();
    } catch (const InputError& error) {
      cursor_.fail(at, error.what());
    }
  }

  Cursor cursor_;
  Vocabulary& vocabulary_;
  int depth_ = 0;
  int operands_ = 0;
};

}  // namespace

Expression compile(const SourceText& source, Vocabulary& vocabulary) {
  return Parser(source, vocabulary).whole();
}

Number compile_number(const SourceText& source, Vocabulary& vocabulary) {
  Parser parser(source, vocabulary);
  return parser.as_number(parser.whole(), 0);
}

Expression compile_condition(const SourceText& source, Vocabulary& vocabulary) {
  Parser parser(source, vocabulary);
  Expression result = parser.whole();
  result.condition = parser.as_condition(result, 0);
  return result;
}

const std::vector<std::string>& reserved_words() {
  static const auto words = [] {
    std::vector<std::string> all{"and", "or", "not", "inf", "undefined", "forall", "exists", "in"};
    for (const auto& function : functions()) all.emplace_back(function.name);
    return all;
  }();
  return words;
}

}  // namespace exactinfo
