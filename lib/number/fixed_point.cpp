#include "lib/number/fixed_point.hpp"

#include <cmath>
#include <stdexcept>
#include "lib/number/outward.hpp"

namespace exactinfo {

// The enclosure behind `rounded_down` is at most one unit wide, and the floor loses less than one.
Integer units_below(const Real& value, std::int64_t bits) {
  return (rounded_down(value, bits).constant() * Rational::power_of_two(bits)).floor();
}

std::optional<std::int64_t> units_below(const Enclosure& value, int bits, double most) {
  const double units = std::floor(std::ldexp(value.ball().lower_end(), bits));
  if (!(units >= -most)) return std::nullopt;
  return static_cast<std::int64_t>(std::min(units, most));
}

// The double is within 2^-8 units of the ball's middle, the radius is below 1/4, and rounding adds
// 1/2.
std::int64_t nearest_units(const Enclosure& value, int bits) {
  if (!(std::ldexp(value.ball().radius, bits) < 0.25))
    throw std::range_error("a weight is too long");
  return std::llround(std::ldexp(value.estimate(), bits));
}

}  // namespace exactinfo
