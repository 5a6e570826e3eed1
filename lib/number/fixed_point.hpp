#pragma once

// Real numbers as whole multiples of 2^-bits, which the rules add up in their inner loops. Stored
// plans and bounds rest on these very roundings, so none may change.

#include <optional>
#include "lib/number/real.hpp"

namespace exactinfo {

/// A whole number in (value·2^bits - 2, value·2^bits], for a finite value.
Integer units_below(const Real& value, std::int64_t bits);

/// A whole number at most value·2^bits, and within ±most; nothing if the value may be lower than
/// that. The enclosure is of the fast precision.
std::optional<std::int64_t> units_below(const Enclosure& value, int bits, double most);

/// A whole number within 1 of value·2^bits, for a fast enclosure with |value|·2^bits < 2^45. Throws
/// std::range_error if it is too wide.
std::int64_t nearest_units(const Enclosure& value, int bits);

}  // namespace exactinfo
