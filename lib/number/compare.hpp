#pragma once

#include <optional>

#include "lib/number/real.hpp"
#include "lib/number/truth.hpp"

namespace exactinfo {

/// Which test to try first. It changes the time taken, never the answer.
enum class Expecting : std::uint8_t { gap, tie };

/// How `a` compares with `b`. Sides are compared, not subtracted, so ∞ equals ∞.
///
/// Between rational combinations of logs in one unit, equality is always decided, and order is
/// decided up to a million bits. Other values are decided by an enclosure of up to 16,383 bits or
/// by a formal cancellation, and otherwise several outcomes stay possible.
Order compare(const Real& a, const Real& b, Expecting expecting = Expecting::gap);

inline Truth equal(const Real& a, const Real& b) {
  return compare(a, b, Expecting::tie).is_equal();
}
inline Truth less(const Real& a, const Real& b) { return compare(a, b).is_less(); }
inline Truth at_most(const Real& a, const Real& b) { return !compare(a, b).is_greater(); }

/// The value as a rational, if it is proved to be one.
std::optional<Rational> rational_value(const Real& value);

/// The same value, as a plain rational if it is proved to be one.
inline Real simplified(const Real& value) {
  const auto exact = rational_value(value);
  return exact ? *exact : value;
}

}  // namespace exactinfo
