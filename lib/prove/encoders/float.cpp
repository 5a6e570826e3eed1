#include "lib/prove/encoders/float.hpp"

#include "lib/number/gmp_bridge.hpp"
#include "lib/number/interval.hpp"

namespace exactinfo {

Float::Float(const Enclosure& value) : number_(bits) {
  mpfr_set(get(), value.interval()->lower.get(), MPFR_RNDN);
}

Rational Float::exact() const {
  if (mpfr_regular_p(get()) == 0) return 0;
  GmpResult mantissa;
  const mpfr_exp_t exponent = mpfr_get_z_2exp(mantissa.get(), get());
  return mantissa.take() * Rational::power_of_two(exponent);
}

}  // namespace exactinfo
