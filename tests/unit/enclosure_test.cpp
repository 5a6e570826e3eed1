// Every floating-point error bound of lib/number, against MPFR.

#include <boost/test/unit_test.hpp>

#include "tests/unit/reference.hpp"

namespace exactinfo::testing {
namespace {

/// MPFR's function at 300 bits, which is ample for a double-double.
double error_of(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), const DoubleDouble& x,
                const DoubleDouble& got) {
  Reference truth;
  mpfr_set_prec(truth.get(), 300);
  function(truth.get(), Reference(x).get(), MPFR_RNDN);
  return truth.relative_error_of(got);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(enclosures)

BOOST_AUTO_TEST_CASE(double_double_arithmetic_meets_its_bound) {
  for (int trial = 0; trial < trials(20000); ++trial) {
    Random random(3, trial);
    const DoubleDouble a =
        widened(std::ldexp(random_unit(random), random.between(-60, 60)), random);
    const DoubleDouble b = widened(random.one_in(3) ? -a.high : random_unit(random), random);
    const auto check = [&](auto operation, const DoubleDouble& got) {
      Reference truth;
      operation(truth.get(), Reference(a).get(), Reference(b).get(), MPFR_RNDN);
      BOOST_REQUIRE_LE(truth.relative_error_of(got), 0x1p-101);
    };
    check(mpfr_add, a + b);
    check(mpfr_mul, a * b);
    check(mpfr_div, a / b);
    if (std::abs(b.high) < std::abs(a.high) / 2) check(mpfr_add, add_smaller(a, b));
  }
}

BOOST_AUTO_TEST_CASE(the_fast_log_meets_its_bound) {
  for (int trial = 0; trial < trials(40000); ++trial) {
    Random random(4, trial);
    const double near_one = 1 + std::ldexp(random_unit(random), -random.between(1, 60));
    const double between_steps =
        (random.between(361, 724) + 0.5 + (1e-9 * random_unit(random))) / 512;
    const double anywhere = std::ldexp(2 + random_unit(random), random.between(-899, 898));
    const DoubleDouble x =
        widened(random.pick({near_one, between_steps, anywhere, 1.0, 2.0}), random);
    BOOST_REQUIRE_LE(error_of(mpfr_log, x, log(x, ElementaryTables::get())), kLogRelativeError);
  }
}

BOOST_AUTO_TEST_CASE(the_fast_exp_meets_its_bound) {
  for (int trial = 0; trial < trials(40000); ++trial) {
    Random random(5, trial);
    const double between_steps = (random.between(-220000, 220000) + 0.5) * std::log(2) / 256;
    const double anywhere =
        std::ldexp(599 * random_unit(random), -random.pick({0, 0, 5, 10, 20, 70}));
    const DoubleDouble x = widened(random.pick({between_steps, anywhere}), random);
    BOOST_REQUIRE_LE(error_of(mpfr_exp, x, exp(x, ElementaryTables::get())), kExpRelativeError);
  }
}

BOOST_AUTO_TEST_CASE(chains_of_operations_contain_the_truth) {
  int bounded = 0;
  const int count = trials(6000);
  for (int trial = 0; trial < count; ++trial) {
    Random random(6, trial);
    const int bits = random.pick({kFastBits, kFastBits, 127, 511});
    const Rational start(random_integer(random), random_positive(random));
    Enclosure value = Enclosure::of(start, bits);
    Reference truth(start);
    for (int step = random.between(1, 4); step > 0; --step) {
      const Rational other = random.one_in(3)
                                 ? -start + Rational(1, random_positive(random))
                                 : Rational(random_positive(random), random_positive(random));
      const Enclosure operand = Enclosure::of(other, bits);
      const auto apply = [&](auto operation, const Enclosure& result) {
        operation(truth.get(), truth.get(), Reference(other).get(), MPFR_RNDN);
        value = result;
      };
      const auto call = [&](auto function, const Enclosure& result) {
        function(truth.get(), truth.get(), MPFR_RNDN);
        value = result;
      };
      const bool is_positive = mpfr_sgn(truth.get()) > 0;
      const int choice = random.below(7);
      if (choice == 0) apply(mpfr_add, value + operand);
      if (choice == 1) apply(mpfr_mul, value * operand);
      if (choice == 2 && !other.is_zero()) apply(mpfr_div, value / operand);
      if (choice == 3) apply(mpfr_max, max(value, operand));
      if (choice == 4 && is_positive) call(mpfr_log, log(value));
      if (choice == 5 && is_positive) call(mpfr_sqrt, sqrt(value));
      if (choice == 6 && std::abs(mpfr_get_d(truth.get(), MPFR_RNDN)) < 1e4)
        call(mpfr_exp, exp(value));
      BOOST_REQUIRE_MESSAGE(truth.is_in(value), "trial " << trial << ", operation " << choice);
    }
    bounded += value.is_bounded() ? 1 : 0;
  }
  BOOST_TEST(bounded > count / 2);
}

BOOST_AUTO_TEST_CASE(logs_and_ratios_of_long_integers_are_tight) {
  for (int trial = 0; trial < trials(3000); ++trial) {
    Random random(7, trial);
    const Integer a = random_positive(random);
    const Integer b = a + random_positive(random);
    Reference truth{Rational(a)};
    mpfr_log(truth.get(), truth.get(), MPFR_RNDN);
    const Enclosure fast = Enclosure::log_of(a, kFastBits);
    BOOST_REQUIRE(truth.is_in(fast) && truth.is_in(Enclosure::log_of(a, 255)));
    BOOST_REQUIRE_LT(fast.width_exponent(), -65);
    BOOST_REQUIRE(abs(Rational::from_double(to_double(a, b)) - Rational(a, b)) <=
                  Rational::power_of_two(-52));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
