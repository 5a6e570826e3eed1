#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lib/number/numeral.hpp"
#include "lib/number/real.hpp"

namespace exactinfo {

constexpr int kDefaultDigits = 17;
/// How many more digits a bound has than the rounded value.
constexpr int kBoundDigits = 3;

/// A value in decimal.
struct Decimals {
  /// Correctly rounded (ties to even), to as many of the digits asked for as are proved.
  std::optional<std::string> nearest;
  /// For an exact value, its roundings down and up.
  std::string lower;
  std::string upper;
  bool is_complete = true;  ///< Whether every digit asked for is proved.
};

Decimals to_decimals(const Real& value, int digits = kDefaultDigits);

}  // namespace exactinfo
