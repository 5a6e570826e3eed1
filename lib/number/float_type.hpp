#pragma once

// Binary floating-point types, and rounding to them: to nearest, with ties to even. A double holds
// every value of each.

#include <array>
#include <optional>
#include <string_view>

#include "lib/number/real.hpp"

namespace exactinfo {

enum class FloatType : std::uint8_t { float64, float32, float16, bfloat16 };
constexpr std::array<std::string_view, 4> kFloatTypeNames{"float64", "float32", "float16",
                                                          "bfloat16"};
constexpr std::string_view name(FloatType type) {
  return kFloatTypeNames.at(static_cast<std::size_t>(type));
}

/// Normal numbers have `digits` bits, and lie in [2^least_exponent, 2^(most_exponent + 1)).
struct FloatFormat {
  int digits;
  int least_exponent;
  int most_exponent;
};
constexpr FloatFormat format_of(FloatType type) {
  constexpr std::array<FloatFormat, 4> kFormats{
      {{53, -1022, 1023}, {24, -126, 127}, {11, -14, 15}, {8, -126, 127}}};
  return kFormats.at(static_cast<std::size_t>(type));
}

/// The spacing at 1.
constexpr double epsilon(FloatType type) {
  return 2 / static_cast<double>(1ULL << format_of(type).digits);
}

/// Overflow gives an infinity, and zero has no sign.
double round_to(const Rational& value, FloatType type);
/// Nothing unless all its members round alike. An infinite middle stands for itself.
std::optional<double> round_to(const Ball& ball, FloatType type);

/// Nothing if the value is undefined, or cannot be told from a tie.
std::optional<double> round_to(const Real& value, FloatType type);

/// The gap between the type's neighbours in the binade of a finite value. Past the largest number
/// it stays as it is there.
Real spacing(const Real& value, FloatType type);

}  // namespace exactinfo
