#include "lib/formula/constants.hpp"

#include <fmt/format.h>

#include "lib/number/compare.hpp"

namespace exactinfo {
namespace {

class ConstantNames final : public Vocabulary {
 public:
  ConstantNames(const Constants& constants, Unit unit) : constants_(constants), unit_(unit) {}
  Unit unit() const override { return unit_; }

  Meaning resolve(const Reference& reference) override {
    const auto found = constants_.find(reference.name);
    if (found == constants_.end() || !reference.groups.empty() || !reference.subscripts.empty()) {
      std::vector<std::string> known;
      for (const auto& [name, value] : constants_) known.push_back(name);
      throw InputError(fmt::format("{} is not a number; write one such as 3, 0.25 or 1/3{}",
                                   in_quotes(reference.name), suggestion(reference.name, known)));
    }
    return Real(found->second);
  }

 private:
  const Constants& constants_;
  Unit unit_;
};

Real evaluate(const SourceText& source, const Constants& constants, Unit unit) {
  ConstantNames names(constants, unit);
  Environment environment;
  return Expression(source, names, Expression::Sort::number).number(environment);
}

}  // namespace

Rational evaluate_rational(const SourceText& source, const Constants& constants) {
  constexpr std::size_t kShortNumeral = 100;
  if (!source.text.empty() && source.text.size() <= kShortNumeral &&
      source.text.find_first_not_of("0123456789") == std::string::npos) {
    return Integer::from_digits(source.text);
  }
  const Real value = evaluate(source, constants, Unit::nats);
  if (const auto exact = rational_value(value)) return *exact;
  const char* cause = value.is_undefined() ? "is undefined (a division by zero?)"
                      : value.is_finite()  ? "is not a rational number of a size that can be held"
                                           : "is not finite";
  source.place.fail(
      fmt::format("{} {}; write a number such as 3, 0.25 or 1/3", in_quotes(source.text), cause));
}

Real evaluate_constant(const SourceText& source, Unit unit) { return evaluate(source, {}, unit); }

// An exponent may be past what a case may type, and a power of ten then stays symbolic.
Real read_printed(const SourceText& source) {
  const std::size_t at = source.text.find('e');
  if (at == std::string::npos || source.text == "undefined")
    return evaluate_constant(source, Unit::nats);
  return evaluate_constant(
      {fmt::format("({})*10^({})", source.text.substr(0, at), source.text.substr(at + 1)),
       source.place},
      Unit::nats);
}

}  // namespace exactinfo
