#include "lib/number/outward.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/linear_form.hpp"
#include "lib/number/refine.hpp"

namespace exactinfo {

Real rounded_down(const Real& value, std::int64_t bits) {
  if (value.is_infinite() || value.is_constant()) return value;
  Enclosure last = Enclosure::whole();
  refine(value, (4 * static_cast<int>(bits)) + kMostGeneralBits, [&](const Enclosure& enclosure) {
    last = enclosure;
    return enclosure.width_exponent() <= -bits;
  });
  if (!last.has_lower_end()) return Real::infinity(-1);
  if (last.sign().equal && LinearForm::of(value, Atoms::whole) && equal(value, 0).is_true())
    return 0;
  return last.scaled_floor(bits) * Rational::power_of_two(-bits);
}

}  // namespace exactinfo
