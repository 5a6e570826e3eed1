#pragma once

#include <map>

#include "lib/formula/expression.hpp"

namespace exactinfo {

using Constants = std::map<std::string, Rational, std::less<>>;

/// The exact value of a number such as `0.1`, `1/3` or `2^-40`, or of a rational expression in
/// `constants`. Throws InputError if it has no rational value.
Rational evaluate_rational(const SourceText& source, const Constants& constants = {});

/// The value of an expression with no names in it, such as `log(3) - 2/3*log(2)`.
Real evaluate_constant(const SourceText& source, Unit unit);

/// The value of a decimal that exactinfo printed, however small or large.
Real read_printed(const SourceText& source);

}  // namespace exactinfo
