#include <boost/test/unit_test.hpp>

#include "tests/unit/reference.hpp"

namespace exactinfo::testing {
namespace {

Integer by_gmp(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), const Integer& a,
               const Integer& b) {
  GmpResult result;
  operation(result.get(), GmpView(a).get(), GmpView(b).get());
  return result.take();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(integers)

BOOST_AUTO_TEST_CASE(the_inline_paths_agree_with_gmp) {
  for (int trial = 0; trial < trials(20000); ++trial) {
    Random random(1, trial);
    const Integer a = random_integer(random);
    const Integer b = random_integer(random);
    BOOST_REQUIRE(a + b == by_gmp(mpz_add, a, b));
    BOOST_REQUIRE(a - b == by_gmp(mpz_sub, a, b));
    BOOST_REQUIRE(a * b == by_gmp(mpz_mul, a, b));
    BOOST_REQUIRE(gcd(a, b) == by_gmp(mpz_gcd, a, b));
    BOOST_REQUIRE((a < b) == (mpz_cmp(GmpView(a).get(), GmpView(b).get()) < 0));
    BOOST_REQUIRE(Integer::from_digits(abs(a).text()) == abs(a));
    BOOST_REQUIRE(((a + b) - b).hash() == a.hash());
    if (b.is_zero()) continue;
    BOOST_REQUIRE(a / b == by_gmp(mpz_tdiv_q, a, b));
    BOOST_REQUIRE(a % b == by_gmp(mpz_tdiv_r, a, b));
  }
}

BOOST_AUTO_TEST_CASE(machine_extremes_convert) {
  BOOST_TEST(Integer(INT64_MIN).text() == "-9223372036854775808");
  BOOST_TEST(Integer(UINT64_MAX).text() == "18446744073709551615");
  BOOST_TEST((Integer(INT64_MIN / 2) / -1).text() == "4611686018427387904");
  BOOST_TEST(Integer::from_digits("010").text() == "10");
}

BOOST_AUTO_TEST_CASE(changing_a_copy_or_an_operand_is_safe) {
  const Integer original = shifted(1, 200);
  Integer copy = original;
  copy += 1;
  BOOST_CHECK(original == shifted(1, 200));
  copy.add_product(copy, copy);
  BOOST_CHECK(copy == (original + 1) * (original + 2));
}

BOOST_AUTO_TEST_CASE(fractions_stay_in_lowest_terms) {
  for (int trial = 0; trial < trials(5000); ++trial) {
    Random random(2, trial);
    const Integer a = random_integer(random);
    const Integer b = random_positive(random) * random.pick({1, -1});
    const Integer c = random_integer(random);
    const Integer d = random_positive(random);
    const Rational x(a, b);
    const Rational y(c, d);
    BOOST_REQUIRE(x.denominator() > 0 && gcd(x.numerator(), x.denominator()).is_one());
    BOOST_REQUIRE(x + y == Rational((a * d) + (c * b), b * d));
    BOOST_REQUIRE(x * y == Rational(a * c, b * d));
    BOOST_REQUIRE(c.is_zero() || x / y == Rational(a * d, b * c));
    BOOST_REQUIRE(x.floor() <= x && x < x.floor() + 1);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
