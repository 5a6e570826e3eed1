#pragma once

#include "lib/number/real.hpp"

namespace exactinfo {

/// A short rational at most `value`, within about 2^-bits of it if the value is known that well.
/// It is -∞ if no bound is found. An infinity, or a value that is exactly 0, comes back as it is.
Real rounded_down(const Real& value, std::int64_t bits);
inline Real rounded_up(const Real& value, std::int64_t bits) { return -rounded_down(-value, bits); }

}  // namespace exactinfo
