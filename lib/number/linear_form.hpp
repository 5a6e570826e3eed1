#pragma once

#include <optional>

#include "lib/number/coprime_form.hpp"
#include "lib/number/real.hpp"

namespace exactinfo {

/// constant + sum, with all logs in one unit: the class of values whose equality is decidable.
struct LinearForm {
  Rational constant;
  LogSum sum;
  Unit unit = Unit::nats;

  /// The value in this class, with its terms collected, if it is written that way.
  static std::optional<LinearForm> of(const Real& value, Atoms atoms) {
    return of(value, 0, atoms);
  }
  /// The same for a - b.
  static std::optional<LinearForm> of(const Real& a, const Real& b, Atoms atoms);

  /// Rewrites split atoms over a coprime base. After that the value is rational only if `sum` is
  /// empty: in bits the atom 2 joins the constant, and odd atoms have irrational logs.
  void reduce();
  Real value() const { return Real(sum, unit) + constant; }
};

/// The same value with its logs collected into one short sum, for a value that is used many times.
Real compacted(const Real& value);

}  // namespace exactinfo
