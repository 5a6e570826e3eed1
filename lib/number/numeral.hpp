#pragma once

#include <optional>
#include <string_view>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// A value that has no exact form is enclosed to this many places, unless digits are asked for.
constexpr int kDefaultWidthDigits = 12;
constexpr int kMostDigits = 10'000;

/// A decimal number as typed.
struct TypedDecimal {
  Rational value;
  Rational last_place;  ///< The value of a 1 in the place of the last digit.
};

constexpr std::size_t kMostTypedDigits = 100'000;
constexpr std::int64_t kMostTypedExponent = 100'000;

/// Reads `-12`, `0.1`, `.5` or `2.5e-3` exactly. Any other text gives nothing; a number past the
/// limits above throws InputError.
std::optional<TypedDecimal> parse_decimal(std::string_view text);

}  // namespace exactinfo
