#include "lib/number_text/exact_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/number/compare.hpp"
#include "lib/number/linear_form.hpp"
#include "lib/number/node.hpp"

namespace exactinfo {
namespace {

using Function = FunctionNode::Function;

constexpr std::size_t kLongestText = 2000;
constexpr std::size_t kMostCollectedTerms = 2000;
constexpr std::size_t kMostPrintedAtoms = 100;
constexpr std::int64_t kLargestTrialDivisor = 1024;

struct Unprintable {};

/// weight·factor, or just the weight if the factor is empty.
struct Summand {
  Rational weight;
  std::string factor;
};

/// Positive summands come first, and the constant last.
std::string join(std::vector<Summand> summands, const Rational& constant) {
  std::stable_partition(summands.begin(), summands.end(),
                        [](const Summand& summand) { return summand.weight.sign() > 0; });
  if (!constant.is_zero() || summands.empty()) summands.push_back({constant, ""});
  std::string text;
  for (const auto& [weight, factor] : summands) {
    if (weight.bits() > 4 * kLongestText) throw Unprintable{};
    if (!text.empty()) text += weight.sign() < 0 ? " - " : " + ";
    if (text.empty() && weight.sign() < 0) text += '-';
    if (factor.empty() || abs(weight) != 1)
      text += abs(weight).text() + (factor.empty() ? "" : "*");
    text += factor;
    if (text.size() > kLongestText) throw Unprintable{};
  }
  return text;
}

/// Takes small primes out of the atoms, which only makes the text easier to read.
LogForm with_small_primes(const LogForm& form) {
  LogForm result;
  for (const auto& [atom, coefficient] : form) {
    if (atom.bits() > 4 * kLongestText) throw Unprintable{};
    Integer rest = atom;
    for (std::int64_t p = 2; p <= kLargestTrialDivisor && p * p <= rest; p += p == 2 ? 1 : 2) {
      if (const std::size_t count = remove_factor(rest, p)) result[p] += coefficient * count;
    }
    result[rest] += coefficient;
  }
  return result;
}

std::string linear_text(LinearForm form, Unit unit) {
  if (form.sum.size() > kMostCollectedTerms) throw Unprintable{};
  const LogForm atoms = flatten(form.sum);
  if (atoms.size() > kMostPrintedAtoms) throw Unprintable{};
  form.sum = to_log_sum(with_small_primes(atoms));
  form.reduce();
  std::vector<Summand> summands;
  for (const auto& [atom, coefficient] : flatten(form.sum)) {
    const char* pattern = form.unit == unit         ? "log({})"
                          : form.unit == Unit::nats ? "ln({})"
                                                    : "ln({})/ln(2)";
    summands.push_back({coefficient, fmt::format(fmt::runtime(pattern), atom.text())});
  }
  return join(std::move(summands), form.constant);
}

std::string finite_text(const Real& value, Unit unit);

std::string function_text(const FunctionNode& node, Unit unit) {
  const std::string left = finite_text(node.left, unit);
  switch (node.function) {
    case Function::product:
      return fmt::format("({})*({})", left, finite_text(node.right, unit));
    case Function::quotient:
      return fmt::format("({})/({})", left, finite_text(node.right, unit));
    case Function::power:
      return fmt::format("({})^{}", left, node.exponent());
    case Function::ln:
      return fmt::format("ln({})", left);
    case Function::exp:
      return fmt::format("exp({})", left);
    case Function::sqrt:
      return fmt::format("sqrt({})", left);
    case Function::abs:
      return fmt::format("abs({})", left);
  }
  throw Unprintable{};
}

std::string finite_text(const Real& value, Unit unit) {
  if (auto form = LinearForm::of(value, Atoms::split)) return linear_text(std::move(*form), unit);
  std::vector<Summand> summands;
  for (const auto& [weight, node] : value.parts()) {
    if (node->kind() == Node::Kind::opaque) throw Unprintable{};
    const auto* function = as_function(*node);
    summands.push_back({weight, function != nullptr
                                    ? function_text(*function, unit)
                                    : fmt::format("({})", finite_text(Real(node), unit))});
  }
  return join(std::move(summands), value.constant());
}

}  // namespace

std::optional<std::string> exact_text(const Real& value, Unit unit) {
  if (value.is_infinite()) return value.infinite_sign() > 0 ? "inf" : "-inf";
  if (value.is_undefined()) return "undefined";
  if (!value.is_finite()) return std::nullopt;
  try {
    if (!LinearForm::of(value, Atoms::whole)) {
      if (const auto exact = rational_value(value)) return join({}, *exact);
    }
    return finite_text(value, unit);
  } catch (const Unprintable&) {
    return compare(value, 0).is_equal().is_true() ? std::optional("0") : std::nullopt;
  }
}

}  // namespace exactinfo
