// Text to syntax trees, by recursive descent: one method a level of precedence, from the loosest.

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "lib/formula/cursor.hpp"
#include "lib/formula/syntax.hpp"

namespace exactinfo {
namespace {

class Parser {
 public:
  explicit Parser(const SourceText& source) : cursor_(source) {}

  Formula whole() {
    Formula result = implied();
    if (!cursor_.at_end()) cursor_.fail_expecting("an operator or the end of the expression");
    return result;
  }

 private:
  using Kind = Formula::Kind;
  using Level = Formula (Parser::*)();

  Formula nested(Level level) {
    if (++depth_ > kDeepestNesting) {
      cursor_.fail(cursor_.position(),
                   fmt::format("an expression may nest at most {} deep", kDeepestNesting));
    }
    Formula result = (this->*level)();
    --depth_;
    return result;
  }

  /// A node that starts here, or with its first operand.
  Formula open(Kind kind) const { return {.kind = kind, .begin = cursor_.position()}; }
  static Formula open(Kind kind, Formula first) {
    Formula node{.kind = kind, .begin = first.begin};
    node.operands.push_back(std::move(first));
    return node;
  }
  Formula close(Formula node) const {
    node.end = cursor_.position();
    return node;
  }
  Formula close(Formula node, Level last) {
    node.operands.push_back(nested(last));
    return close(std::move(node));
  }

  Formula implied() {
    Formula hypothesis = equivalent();
    if (!cursor_.take("=>")) return hypothesis;
    return close(open(Kind::implication, std::move(hypothesis)), &Parser::implied);
  }

  Formula equivalent() {
    Formula first = either();
    if (!cursor_.take("<=>")) return first;
    Formula node = close(open(Kind::equivalence, std::move(first)), &Parser::either);
    if (cursor_.sees("<=>"))
      cursor_.fail(cursor_.position(), "'<=>' does not chain; add parentheses");
    return node;
  }

  Formula joined(Kind kind, std::string_view keyword, Level operand) {
    Formula first = (this->*operand)();
    if (cursor_.word() != keyword) return first;
    Formula node = open(kind, std::move(first));
    while (cursor_.take_word(keyword)) node.operands.push_back(nested(operand));
    return close(std::move(node));
  }
  Formula either() { return joined(Kind::disjunction, "or", &Parser::both); }
  Formula both() { return joined(Kind::conjunction, "and", &Parser::negated); }

  Formula negated() {
    Formula node = open(Kind::negation);
    if (cursor_.take_word("forall")) return quantified(Kind::for_all);
    if (cursor_.take_word("exists")) return quantified(Kind::exists);
    return cursor_.take_word("not") ? close(std::move(node), &Parser::negated) : compared();
  }

  /// `v in domain:`
  void take_range(Formula& node) {
    node.word = name();
    if (!cursor_.take_word("in"))
      cursor_.fail(cursor_.position(), "expected 'in', as in 'forall phi in latents: ...'");
    node.reference.name = name();
    cursor_.expect(":");
  }

  bool sees_range() const {
    Cursor ahead = cursor_;
    ahead.advance(ahead.word().size());
    return ahead.word() == "in";
  }

  /// The body reaches as far as it can.
  Formula quantified(Kind kind) {
    Formula node = open(kind);
    take_range(node);
    return close(std::move(node), &Parser::implied);
  }

  std::optional<Infix> take_infix(Infix first, Infix last) {
    if (cursor_.sees("<=>")) return std::nullopt;
    for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
      if (cursor_.take(kInfixSymbols.at(i))) return static_cast<Infix>(i);
    }
    return std::nullopt;
  }

  Formula chain(Kind kind, Infix first, Infix last, Level operand) {
    Formula left = (this->*operand)();
    auto infix = take_infix(first, last);
    if (!infix) return left;
    Formula node = open(kind, std::move(left));
    for (; infix; infix = take_infix(first, last)) {
      node.infixes.push_back(*infix);
      node.operands.push_back(nested(operand));
    }
    return close(std::move(node));
  }
  Formula compared() { return chain(Kind::comparison, Infix::equal, Infix::greater, &Parser::sum); }
  Formula sum() { return chain(Kind::sum, Infix::plus, Infix::minus, &Parser::product); }
  Formula product() { return chain(Kind::product, Infix::times, Infix::over, &Parser::powered); }

  Formula powered() {
    Formula negative = open(Kind::negative);
    if (cursor_.take("+")) return nested(&Parser::powered);
    if (cursor_.take("-")) return close(std::move(negative), &Parser::powered);
    Formula base = primary();
    if (!cursor_.take("^")) return base;
    return close(open(Kind::power, std::move(base)), &Parser::powered);
  }

  Formula primary() {
    Formula node = open(Kind::literal);
    if (++operands_ > kMostOperands) {
      cursor_.fail(node.begin,
                   fmt::format("an expression may have at most {} operands", kMostOperands));
    }
    if (cursor_.take("(")) return parenthesised(node.begin);
    const std::string_view word = cursor_.word();
    if (const auto* found = std::ranges::find(kBuiltinNames, word); found != kBuiltinNames.end())
      return call(static_cast<Builtin>(found - kBuiltinNames.begin()));
    node.word = word == "inf" || word == "undefined" ? word : cursor_.numeral();
    if (node.word.empty()) return reference();
    cursor_.advance(node.word.size());
    return close(std::move(node));
  }

  Formula parenthesised(std::size_t begin) {
    Formula inner = nested(&Parser::implied);
    cursor_.expect(")");
    inner.begin = begin;
    return close(std::move(inner));
  }

  Formula call(Builtin function) {
    Formula node = open(Kind::call);
    node.function = function;
    const std::string_view word = cursor_.word();
    cursor_.advance(word.size());
    cursor_.expect("(");
    if (function >= Builtin::min && sees_range()) take_range(node);
    const bool takes_several = function >= Builtin::min && !node.binds_variable();
    do {
      node.operands.push_back(nested(&Parser::implied));
    } while (takes_several && cursor_.take(","));
    if (cursor_.sees(","))
      cursor_.fail(cursor_.position(), fmt::format("{} takes one argument", word));
    cursor_.expect(")");
    return close(std::move(node));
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

  Formula reference() {
    Formula node = open(Kind::reference);
    Reference& written = node.reference;
    written.name = name("a number, a name or '('");
    if (cursor_.take("(")) {
      written.groups.push_back(labels());
      for (std::size_t at = cursor_.position();
           cursor_.take("||") || cursor_.take("|") || cursor_.take(";"); at = cursor_.position()) {
        written.separators += cursor_.since(at);
        written.groups.push_back(labels());
      }
      cursor_.expect(")");
    }
    if (cursor_.take("[")) {
      written.subscripts = labels();
      cursor_.expect("]");
    }
    node.word = cursor_.since(node.begin);
    return close(std::move(node));
  }

  Cursor cursor_;
  int depth_ = 0;
  int operands_ = 0;
};

}  // namespace

Formula parse_formula(const SourceText& source) { return Parser(source).whole(); }

}  // namespace exactinfo
