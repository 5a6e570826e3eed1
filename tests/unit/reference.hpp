#pragma once

// Numbers for unit tests: MPFR as the reference, and integers that favour the corners.

#include "lib/number/gmp_bridge.hpp"
#include "lib/number/interval.hpp"
#include "lib/number/real.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::testing {

/// A number with far more bits than anything that it judges.
struct Reference : MpfrNumber {
  static constexpr int kBits = 3000;
  Reference() : MpfrNumber(kBits) { mpfr_set_zero(get(), 1); }
  explicit Reference(const DoubleDouble& value) : Reference() {
    mpfr_set_d(get(), value.high, MPFR_RNDN);
    mpfr_add_d(get(), get(), value.low, MPFR_RNDN);
  }
  explicit Reference(const Rational& value) : Reference() {
    mpfr_set_z(get(), GmpView(value.numerator()).get(), MPFR_RNDN);
    mpfr_div_z(get(), get(), GmpView(value.denominator()).get(), MPFR_RNDN);
  }

  bool is_in(const Enclosure& enclosure) const {
    const auto ends = enclosure.interval();
    return mpfr_lessequal_p(ends->lower.get(), get()) != 0 &&
           mpfr_lessequal_p(get(), ends->upper.get()) != 0;
  }
  double relative_error_of(const DoubleDouble& value) const {
    Reference error(value);
    mpfr_sub(error.get(), error.get(), get(), MPFR_RNDN);
    if (mpfr_zero_p(error.get()) == 0) mpfr_div(error.get(), error.get(), get(), MPFR_RNDN);
    return std::abs(mpfr_get_d(error.get(), MPFR_RNDA));
  }
};

/// Positive, and often at the edge of a word.
inline Integer random_positive(Random& random) {
  const int bits =
      random.pick({1, 2, 5, 16, 31, 32, 53, 61, 62, 63, 64, 65, 127, 128, 200, 450, 900});
  if (random.one_in(3)) return std::max(Integer(1), shifted(1, bits) + random.between(-2, 2));
  Integer value;
  for (int have = 0; have < bits; have += 64) value = shifted(value, 64) + random.next();
  return shifted(value, bits - ((bits + 63) / 64 * 64)) + 1;
}

inline Integer random_integer(Random& random) {
  return random.one_in(12) ? 0 : random_positive(random) * random.pick({1, -1});
}

/// Uniform in [-1, 1).
inline double random_unit(Random& random) {
  return std::ldexp(static_cast<double>(static_cast<std::int64_t>(random.next())), -63);
}

/// A double-double with this high part, give or take an ulp, and a full low part.
inline DoubleDouble widened(double high, Random& random) {
  return DoubleDouble::sum(high, random.one_in(4) ? 0 : high * 0x1p-53 * random_unit(random));
}

}  // namespace exactinfo::testing
