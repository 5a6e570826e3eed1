#include <boost/test/unit_test.hpp>

#include "lib/formula/constants.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/number_text/exact_text.hpp"
#include "tests/unit/reference.hpp"

namespace exactinfo::testing {
namespace {

Real value(const std::string& text, Unit unit = Unit::nats) {
  return evaluate_constant({text, {}}, unit);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reals)

BOOST_AUTO_TEST_CASE(regrouped_products_are_equal_and_nudged_ones_are_not) {
  for (int trial = 0; trial < trials(400); ++trial) {
    Random random(8, trial);
    const Unit unit = random.pick({Unit::nats, Unit::bits});
    std::array<Integer, 4> factors;
    for (auto& factor : factors) factor = power(random_positive(random), random.between(1, 3));
    const auto& [a, b, c, d] = factors;
    const Rational weight(random_positive(random), random_positive(random));
    const Real left = weight * (log(a * b, unit) + log(c * d * d, unit));
    const Real right = weight * (log(a * d, unit) + log(b * c * d, unit));
    const Real nudge = Rational::power_of_two(-random.pick({10, 100, 3000})) * log(3, unit);
    BOOST_REQUIRE(equal(left, right).is_true() && at_most(left, right).is_true());
    BOOST_REQUIRE(less(left, right + nudge).is_true());
    BOOST_REQUIRE(equal(left + nudge, right).is_false());
    BOOST_REQUIRE(less(log(a * b, unit), log((a * b) + 1, unit)).is_true());
  }
}

BOOST_AUTO_TEST_CASE(formal_cancellations_are_found) {
  for (const auto& [left, right] : {std::pair{"log(6)^2", "(log(2) + log(3))*log(6)"},
                                    {"log(8)/log(4)", "3/2"},
                                    {"exp(log(6) - log(2))", "3"},
                                    {"ln(exp(1/3))", "1/3"},
                                    {"sqrt(2)^2", "2"},
                                    {"(sqrt(log(4)) + 1)^2", "2*log(2) + 2*sqrt(2*log(2)) + 1"},
                                    {"log(sqrt(5))", "log(5)/2"},
                                    {"(9/4)^(1/2)", "3/2"},
                                    {"0*inf", "0"},
                                    {"(log(6) - log(2) - log(3))*inf", "0"},
                                    {"log(0)", "-inf"}}) {
    BOOST_TEST(equal(value(left), value(right)).is_true(), left << " == " << right);
  }
  BOOST_CHECK(equal(value("log(3)*ln(2)", Unit::bits), value("ln(3)", Unit::bits)).is_true());
  BOOST_CHECK(equal(value("log(24) - log(3)", Unit::bits), 3).is_true());
}

BOOST_AUTO_TEST_CASE(what_has_no_value_is_undefined) {
  for (const char* text : {"inf - inf", "1/0", "1/(log(4) - 2*log(2))", "log(-1)", "sqrt(-1)",
                           "0^-1", "(-8)^(1/3)", "inf/inf", "0*(1/0)", "max(1, 1/0)"}) {
    BOOST_TEST(value(text).is_undefined(), text);
  }
}

BOOST_AUTO_TEST_CASE(a_hidden_zero_is_never_given_a_sign) {
  const std::string zero = "(sqrt(2) + sqrt(3) - sqrt(5 + 2*sqrt(6)))";
  BOOST_CHECK(less(value(zero), 0).is_unknown());
  BOOST_CHECK(equal(value("0/" + zero), 0).is_unknown());
  BOOST_CHECK(equal(value(zero + "*inf"), 0).is_unknown());
  BOOST_CHECK(!to_decimals(value(zero)).nearest);
}

BOOST_AUTO_TEST_CASE(bounds_decide_only_what_they_prove) {
  const Real some = Real::between(1, Real::infinity());
  BOOST_CHECK(less(0, some).is_true() && at_most(1, some).is_true());
  BOOST_CHECK(at_most(some, Real::infinity()).is_true());
  BOOST_CHECK(less(1, some).is_unknown() && less(some, Real::infinity()).is_unknown());
  const Real same = some + 0;
  BOOST_CHECK(equal(some - same, 0).is_unknown());
}

BOOST_AUTO_TEST_CASE(decimals_are_correctly_rounded) {
  BOOST_TEST(*to_decimals(Rational(1, 8), 2).nearest == "0.12");
  BOOST_TEST(*to_decimals(Rational(3, 8), 2).nearest == "0.38");
  BOOST_TEST(*to_decimals(value("log(8)/log(256)"), 2).nearest == "0.38");
  BOOST_TEST(*to_decimals(value("1/8 + 2^-500*log(2)"), 2).nearest == "0.13");
  BOOST_TEST(*to_decimals(Rational(-9999, 10), 3).nearest == "-1.00e3");
  BOOST_TEST(to_decimals(Rational(-1, 3), 1).lower == "-0.3334");
  for (int trial = 0; trial < trials(500); ++trial) {
    Random random(9, trial);
    const Rational ratio(random_positive(random), random_positive(random));
    const Real number =
        random.one_in(2) ? Real(-ratio) : log(ratio, random.pick({Unit::nats, Unit::bits}));
    const Decimals decimals = to_decimals(number, random.between(1, 60));
    const TypedDecimal nearest = *parse_decimal(*decimals.nearest);
    BOOST_REQUIRE(at_most(abs(number - nearest.value), nearest.last_place / 2).is_true());
    BOOST_REQUIRE(at_most(parse_decimal(decimals.lower)->value, number).is_true());
    BOOST_REQUIRE(at_most(number, parse_decimal(decimals.upper)->value).is_true());
  }
}

BOOST_AUTO_TEST_CASE(exact_text_reads_back) {
  BOOST_TEST(*exact_text(value("log(27/4)/3"), Unit::nats) == "log(3) - 2/3*log(2)");
  for (const Unit unit : {Unit::nats, Unit::bits}) {
    for (const char* text :
         {"-log(12) - 1/3", "ln(5) + log(7)", "2/log(3) - sqrt(log(5))^3", "exp(1/2)*log(10)"}) {
      const Real number = value(text, unit);
      BOOST_TEST(equal(value(*exact_text(number, unit), unit), number).is_true(), text);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
