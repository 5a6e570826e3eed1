#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <variant>
#include "lib/base/error.hpp"
#include "lib/formula/syntax.hpp"
#include "lib/number/real.hpp"
#include "lib/number/truth.hpp"

namespace exactinfo {

struct NamedValue {
  std::string name;
  Real value;
};

/// The two sides of a comparison, as evaluated.
struct Sides {
  Real left;
  Real right;
  std::string_view relation;
};

/// What an evaluation saw, for explaining its result.
struct Trace {
  std::vector<NamedValue> names;
  std::optional<Sides> last_comparison;
  /// The text of the first part that had no value. It lives as long as the expression.
  std::string_view undefined_part;
  std::vector<NamedValue> names_when_undefined;
  bool has_quantified = false;
};

/// Is told the sides of an expression that is one inequality, wherever its hypotheses hold.
class InequalityWatch {
 public:
  virtual ~InequalityWatch() = default;
  virtual void see(const Real& lower, const Real& upper, Order order) = 0;
};

/// Where an expression is evaluated. A Vocabulary knows which derived class it is given.
class Environment {
 public:
  virtual ~Environment() = default;
  Trace* trace = nullptr;
  InequalityWatch* watch = nullptr;
};

using Number = std::function<Real(Environment&)>;
using Condition = std::function<Truth(Environment&)>;
/// Gives a value that the environment keeps, or else computes it into `scratch`, which is 0.
using Lookup = std::function<const Real&(Environment&, Real& scratch)>;
/// What a name stands for: a constant, a number or a condition.
using Meaning = std::variant<Real, Lookup, Condition>;

template <class Compute>
Lookup computed_by(Compute compute) {
  return [compute = std::move(compute)](Environment& environment, Real& scratch) -> const Real& {
    return scratch = compute(environment);
  };
}

/// Binds a variable to each member of a domain in turn, until the visitor returns false. Returns
/// false if some members could not be reached.
using Members = std::function<bool(Environment&, const std::function<bool()>&)>;

/// The names that expressions may use.
class Vocabulary {
 public:
  virtual ~Vocabulary() = default;
  /// The base of `log`.
  virtual Unit unit() const = 0;
  /// Throws InputError, with the cause alone, if it has no meaning.
  virtual Meaning resolve(const Reference& reference) = 0;
  /// Begins the reach of a bound variable, which lasts until `release`.
  virtual Members bind(const std::string& /*variable*/, const std::string& /*domain*/) {
    throw InputError("a quantifier has no meaning here");
  }
  virtual void release() {}
};

}  // namespace exactinfo
