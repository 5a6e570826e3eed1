#pragma once

#include <optional>

#include "lib/number/real.hpp"

namespace exactinfo {

/// The value of a finite Real, if expanding it leaves a rational.
///
/// The value is written as a quotient of polynomials in the logs of a coprime base and in its other
/// irreducible parts. What cancels for every value of those variables cancels for the true ones, so
/// an answer is a proof. No answer proves nothing.
std::optional<Rational> formal_value(const Real& value);

}  // namespace exactinfo
