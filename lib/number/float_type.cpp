#include "lib/number/float_type.hpp"

#include <algorithm>
#include <cmath>

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/refine.hpp"

namespace exactinfo {
namespace {

/// The exponent of the spacing at a magnitude.
std::int64_t last_place(const Rational& magnitude, const FloatFormat& format) {
  std::int64_t exponent = magnitude.is_zero() ? format.least_exponent : magnitude.exponent_bound();
  while (exponent > format.least_exponent && magnitude < Rational::power_of_two(exponent))
    --exponent;
  return std::clamp<std::int64_t>(exponent, format.least_exponent, format.most_exponent) -
         (format.digits - 1);
}

/// To a type narrower than a double.
double narrow(double x, FloatType type) {
  const FloatFormat format = format_of(type);
  if (std::abs(x) >= 0x1p200) return std::copysign(INFINITY, x);
  // Adding 1.5·2^(52 + place) leaves no digit below that place.
  const int exponent = static_cast<int>((std::bit_cast<std::uint64_t>(x) >> 52) & 2047) - 1023;
  const int place = std::max(exponent, format.least_exponent) - (format.digits - 1);
  const auto power = [](int n) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(1023 + n) << 52);
  };
  const double rounder = 1.5 * power(52 + place);
  const double nearest = (x + rounder) - rounder;
  return std::abs(nearest) >= power(format.most_exponent + 1) ? std::copysign(INFINITY, x)
                                                              : nearest;
}

/// The rounding of an enclosure's lower end, or of a number a little below it.
double round_lower_end(const Enclosure& enclosure, FloatType type) {
  constexpr int kPastEveryType = 1025;
  constexpr std::int64_t kFinerThanEveryTie = 1200;
  const Enclosure huge = Enclosure::scaled(1, kPastEveryType, next_precision(kFastBits));
  if (!(enclosure + huge).sign().is_greater().is_true()) return -INFINITY;
  if ((enclosure - huge).sign().is_greater().is_true()) return INFINITY;
  return round_to(
      enclosure.scaled_floor(kFinerThanEveryTie) * Rational::power_of_two(-kFinerThanEveryTie),
      type);
}

}  // namespace

double round_to(const Rational& value, FloatType type) {
  const FloatFormat format = format_of(type);
  const Rational magnitude = abs(value);
  const std::int64_t place = last_place(magnitude, format);
  const Rational raised = (magnitude * Rational::power_of_two(-place)) + Rational(1, 2);
  Integer units = raised.floor();
  if (raised.is_integer()) units -= units % 2;
  if (units.is_zero()) return 0;
  if (std::cmp_greater(units.bits(), format.most_exponent + 1 - place))
    return std::copysign(INFINITY, value.sign());
  return std::ldexp(static_cast<double>(units.small() * value.sign()), static_cast<int>(place));
}

std::optional<double> round_to(const Ball& ball, FloatType type) {
  const auto& [high, low] = ball.middle;
  if (std::isinf(high)) return high;
  // Widened by what the two inner sums can lose. Rounding is monotone, so ends that round alike
  // settle all that lies between them.
  const double reach = (ball.radius * (1 + 0x1p-50)) + (std::abs(low) * 0x1p-51);
  double lower = high + (low - reach);
  double upper = high + (low + reach);
  if (type != FloatType::float64) {
    // A step outwards undoes the first rounding, so that the second cannot compound it.
    lower = narrow(lower - (std::abs(lower) * 0x1p-51), type);
    upper = narrow(upper + (std::abs(upper) * 0x1p-51), type);
  }
  return lower == upper ? std::optional(upper + 0.0) : std::nullopt;
}

std::optional<double> round_to(const Real& value, FloatType type) {
  if (value.is_infinite()) return std::copysign(INFINITY, value.infinite_sign());
  if (value.is_constant()) return round_to(value.constant(), type);
  double nearest = 0;
  // Rounding is monotone, so ends that round alike settle all that lies between them.
  const auto settles = [&](const Enclosure& enclosure) {
    if (const auto quick = round_to(enclosure.ball(), type)) {
      nearest = *quick;
      return true;
    }
    nearest = round_lower_end(enclosure, type);
    return nearest == -round_lower_end(-enclosure, type);
  };
  // An exact value needs a coprime base, which takes minutes for a long row. So first come enough
  // bits to see past the least subnormal.
  constexpr int kBitsBeforeExact = 2047;
  if (refine(value, kBitsBeforeExact, settles)) return nearest;
  if (const auto exact = rational_value(value)) return round_to(*exact, type);
  return refine(value, kMostGeneralBits, settles) ? std::optional(nearest) : std::nullopt;
}

Real spacing(const Real& value, FloatType type) {
  const FloatFormat format = format_of(type);
  const auto nearest = round_to(value, type);
  if (!nearest) return Real::unknown();
  if (std::isinf(*nearest))
    return Rational::power_of_two(format.most_exponent - (format.digits - 1));
  const Rational magnitude = abs(Rational::from_double(*nearest));
  const Rational above = Rational::power_of_two(last_place(magnitude, format));
  // The two differ only at a power of two, to which a value of the binade below may have risen.
  const Rational below =
      Rational::power_of_two(last_place(std::max(magnitude - (above / 2), Rational()), format));
  if (above == below) return above;
  const Truth is_below = less(abs(value), magnitude);
  if (is_below.is_unknown()) return Real::between(below, above);
  return is_below.is_true() ? below : above;
}

}  // namespace exactinfo
