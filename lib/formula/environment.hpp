#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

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
  Order order;
};

/// What an evaluation saw, for explaining its result.
struct Trace {
  bool keep_names = true;
  std::vector<NamedValue> names;
  std::optional<Sides> last_comparison;
  /// The text of the first part that had no value. It lives as long as the expression.
  std::string_view undefined_part;
};

/// Where an expression is evaluated. A Vocabulary knows which derived class it is given.
class Environment {
 public:
  virtual ~Environment() = default;
  Trace* trace = nullptr;
};

using Number = std::function<Real(Environment&)>;

/// Binds a variable to each member of a domain in turn, until the visitor returns false. Returns
/// false if some members could not be reached.
using Members = std::function<bool(Environment&, const std::function<bool()>&)>;

/// The names that expressions may use.
class Vocabulary {
 public:
  virtual ~Vocabulary() = default;
  /// The base of `log`.
  virtual Unit unit() const = 0;
  /// How to compute the name. Throws InputError, with the cause alone, if it has no meaning.
  virtual Number resolve(const Reference& reference) = 0;
  /// Begins the reach of a quantifier's variable, which lasts until `release`.
  virtual Members bind(const std::string& /*variable*/, const std::string& /*domain*/) {
    throw InputError("a quantifier has no meaning here");
  }
  virtual void release() {}
};

}  // namespace exactinfo
