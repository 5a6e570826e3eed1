#pragma once

#include <span>
#include "lib/number/log_sum.hpp"

namespace exactinfo {

/// ln Σ exp(logs[i]), of at least one term.
Enclosure log_sum_exp(std::span<const Enclosure> logs, int bits);

inline Enclosure in_unit(const Enclosure& nats, Unit unit, int bits) {
  return unit == Unit::nats ? nats : nats / Enclosure::log_of(2, bits);
}

/// ln of a positive rational.
inline Enclosure log_of(const Rational& value, int bits) {
  return Enclosure::log_of(value.numerator(), bits) - Enclosure::log_of(value.denominator(), bits);
}

}  // namespace exactinfo
