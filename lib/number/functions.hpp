#pragma once

// Functions of Reals. A result is undefined outside the function's domain, and unknown where it
// cannot be decided whether the argument is inside.

#include "lib/number/real.hpp"

namespace exactinfo {

/// log 0 is -∞.
Real log(const Real& x, Unit unit);
Real exp(const Real& x);
Real sqrt(const Real& x);
Real abs(const Real& x);
Real min(const Real& a, const Real& b);
Real max(const Real& a, const Real& b);
/// Bounds on all the values, of which there is at least one.
Real hull(std::span<const Real> values);
/// x^0 is 1 for every defined x.
Real pow(const Real& base, std::int64_t exponent);
/// Any other exponent than an integer needs a base that is not negative.
Real real_power(const Real& base, const Real& exponent);

}  // namespace exactinfo
