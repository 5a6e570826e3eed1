#include "lib/number/formal.hpp"

#include <set>

#include "lib/number/coprime_form.hpp"
#include "lib/number/node.hpp"
#include "lib/number/polynomial.hpp"

namespace exactinfo {
namespace {

using Function = FunctionNode::Function;

constexpr std::size_t kMostAtoms = 2000;
constexpr std::size_t kMostWork = 200'000;

struct TooLarge {};

/// The denominator's value is never zero: it is a product of divisors and of ln 2.
struct Quotient {
  Polynomial numerator;
  Polynomial denominator{1};
};

class Expander {
 public:
  explicit Expander(const Real& value) {
    LogForm atoms{{2, 1}};
    std::set<const Node*> seen;
    gather(value, atoms, seen);
    // All coefficients are positive, so nothing cancels and every atom factors over the result.
    for (const auto& [atom, unused] : over_coprime_atoms(atoms)) base_.push_back(atom);
    variables_ = static_cast<int>(base_.size());
  }

  Quotient expand(const Real& value) {
    Quotient total{Polynomial(value.constant())};
    for (const auto& [weight, node] : value.parts()) {
      auto known = expanded_.find(node.get());
      if (known == expanded_.end()) known = expanded_.emplace(node.get(), expand(*node)).first;
      const Quotient& part = known->second;
      const Polynomial scaled = times(Polynomial(weight), part.numerator);
      if (part.denominator == total.denominator) {
        total.numerator = total.numerator + scaled;
      } else {
        total = {times(total.numerator, part.denominator) + times(scaled, total.denominator),
                 times(total.denominator, part.denominator)};
      }
    }
    return total;
  }

 private:
  struct Application {
    Function function;
    Quotient argument;
    int variable;
  };

  static void gather(const Real& value, LogForm& atoms, std::set<const Node*>& seen) {
    for (const auto& part : value.parts()) {
      if (!seen.insert(part.node.get()).second) continue;
      if (const auto* function = as_function(*part.node)) {
        gather(function->left, atoms, seen);
        gather(function->right, atoms, seen);
      } else if (const auto* logs = as_logs(*part.node)) {
        if (logs->sum.size() + atoms.size() > kMostAtoms) throw TooLarge{};
        for (const auto& [atom, unused] : flatten(logs->sum)) atoms[atom] = 1;
      }
    }
  }

  /// The product, with the square of each root of a polynomial replaced by that polynomial.
  Polynomial times(const Polynomial& a, const Polynomial& b) {
    work_ += 1 + (a.terms().size() * b.terms().size());
    if (work_ > kMostWork) throw TooLarge{};
    Polynomial result;
    const Polynomial product = a * b;
    for (const auto& [monomial, coefficient] : product.terms()) {
      work_ += monomial.size() + (coefficient.bits() / 64);
      auto rest = monomial;
      const auto twice = std::adjacent_find(
          rest.begin(), rest.end(), [&](int x, int y) { return x == y && radicands_.contains(x); });
      if (twice == rest.end()) {
        result.add(monomial, coefficient);
        continue;
      }
      const Polynomial& radicand = radicands_.at(*twice);
      rest.erase(twice, twice + 2);
      result = std::move(result) + times(Polynomial(coefficient, rest), radicand);
    }
    return result;
  }

  Quotient times(const Quotient& a, const Quotient& b) {
    return {times(a.numerator, b.numerator), times(a.denominator, b.denominator)};
  }

  Quotient expand(const Node& node) {
    if (const auto* logs = as_logs(node)) return expand_logs(*logs);
    const auto* function = as_function(node);
    if (function == nullptr) return {Polynomial(1, {variables_++})};
    Quotient left = expand(function->left);
    const Quotient right = expand(function->right);
    switch (function->function) {
      case Function::product:
        return times(left, right);
      case Function::quotient:
        return times(left, Quotient{right.denominator, right.numerator});
      case Function::power: {
        Quotient power = left;
        for (std::int64_t i = 1; i < function->exponent(); ++i) power = times(power, left);
        return power;
      }
      default:
        return {Polynomial(1, {variable_for(function->function, std::move(left))})};
    }
  }

  Quotient expand_logs(const LogNode& logs) {
    Quotient result;
    for (const auto& [atom, coefficient] : flatten(logs.sum)) {
      Integer rest = atom;
      for (int i = 0; !rest.is_one(); ++i) {
        if (const std::size_t count = remove_factor(rest, base_.at(i))) {
          result.numerator.add({i}, coefficient * count);
        }
      }
    }
    if (logs.unit == Unit::bits) result.denominator = Polynomial(1, {0});  // base_[0] is 2.
    return result;
  }

  /// One variable serves every application of a function to formally equal arguments.
  int variable_for(Function function, Quotient argument) {
    for (const auto& known : applications_) {
      if (known.function == function && times(known.argument.numerator, argument.denominator) ==
                                            times(argument.numerator, known.argument.denominator)) {
        return known.variable;
      }
    }
    if (function == Function::sqrt && argument.denominator == Polynomial(1)) {
      radicands_.emplace(variables_, argument.numerator);
    }
    applications_.push_back({function, std::move(argument), variables_});
    return variables_++;
  }

  std::vector<Integer> base_;  ///< Variable i is ln base_[i].
  int variables_ = 0;
  std::size_t work_ = 0;
  std::map<const Node*, Quotient> expanded_;
  std::map<int, Polynomial> radicands_;
  std::vector<Application> applications_;
};

}  // namespace

std::optional<Rational> formal_value(const Real& value) {
  try {
    const auto [numerator, denominator] = Expander(value).expand(value);
    if (numerator.terms().empty()) return 0;
    Rational ratio = numerator.terms().begin()->second / denominator.terms().begin()->second;
    if (numerator == Polynomial(ratio) * denominator) return ratio;
    return std::nullopt;
  } catch (const TooLarge&) {
    return std::nullopt;
  }
}

}  // namespace exactinfo
