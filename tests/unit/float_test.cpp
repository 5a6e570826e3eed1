#include <boost/test/unit_test.hpp>
#include <cmath>

#include "lib/information/law.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/float_type.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/mpfr_number.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::testing {
namespace {

constexpr int kReferenceBits = 1500;

/// MPFR's own rounding to the type, with its subnormals and its overflow.
double mpfr_rounding(double value, FloatType type) {
  const FloatFormat format = format_of(type);
  const auto range = std::pair(mpfr_get_emin(), mpfr_get_emax());
  mpfr_set_emin(format.least_exponent - format.digits + 2);
  mpfr_set_emax(format.most_exponent + 1);
  MpfrNumber number(format.digits);
  mpfr_subnormalize(number.get(), mpfr_set_d(number.get(), value, MPFR_RNDN), MPFR_RNDN);
  const double result = mpfr_get_d(number.get(), MPFR_RNDN);
  mpfr_set_emin(range.first);
  mpfr_set_emax(range.second);
  return result;
}

/// KL between two softmaxes, by its definition.
double mpfr_kl(const std::vector<double>& p, const std::vector<double>& q) {
  MpfrNumber term(kReferenceBits);
  MpfrNumber weight(kReferenceBits);
  MpfrNumber sum(kReferenceBits);
  std::array<MpfrNumber, 2> totals{MpfrNumber(kReferenceBits), MpfrNumber(kReferenceBits)};
  for (const std::size_t side : {0, 1}) {
    mpfr_set_zero(totals.at(side).get(), 1);
    for (const double logit : side == 0 ? p : q) {
      mpfr_set_d(term.get(), logit, MPFR_RNDN);
      mpfr_exp(term.get(), term.get(), MPFR_RNDN);
      mpfr_add(totals.at(side).get(), totals.at(side).get(), term.get(), MPFR_RNDN);
    }
  }
  mpfr_set_zero(sum.get(), 1);
  for (std::size_t i = 0; i < p.size(); ++i) {
    mpfr_set_d(weight.get(), p[i], MPFR_RNDN);
    mpfr_exp(weight.get(), weight.get(), MPFR_RNDN);
    mpfr_div(weight.get(), weight.get(), totals[0].get(), MPFR_RNDN);
    mpfr_div(term.get(), totals[1].get(), totals[0].get(), MPFR_RNDN);
    mpfr_log(term.get(), term.get(), MPFR_RNDN);
    mpfr_add_d(term.get(), term.get(), p[i], MPFR_RNDN);
    mpfr_sub_d(term.get(), term.get(), q[i], MPFR_RNDN);
    mpfr_fma(sum.get(), weight.get(), term.get(), sum.get(), MPFR_RNDN);
  }
  return mpfr_get_d(sum.get(), MPFR_RNDN);
}

Law softmax(const std::vector<double>& values) {
  std::vector<Logit> logits;
  logits.reserve(values.size());
  for (const double value : values)
    logits.push_back(std::isinf(value) ? Logit() : Rational::from_double(value));
  return Law(logits);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(floats)

BOOST_AUTO_TEST_CASE(rounding_equals_mpfrs) {
  for (int trial = 0; trial < trials(20'000); ++trial) {
    Random random(70, trial);
    const auto type = static_cast<FloatType>(random.between(1, 3));
    const FloatFormat format = format_of(type);
    // One or two bits more than the type has make ties common.
    const int bits = format.digits + random.pick({1, 2, 20});
    const auto units = static_cast<double>(random.one_in(8) ? (std::uint64_t{1} << bits) - 1
                                                            : random.next() >> (64 - bits));
    const double value =
        random.pick({-1, 1}) *
        std::ldexp(units,
                   random.between(format.least_exponent - 30, format.most_exponent + 2) - bits);
    BOOST_REQUIRE_EQUAL(round_to(Rational::from_double(value), type), mpfr_rounding(value, type));
    BOOST_REQUIRE_EQUAL(round_to(Rational::from_double(value), FloatType::float64), value);
  }
}

BOOST_AUTO_TEST_CASE(a_tie_is_told_from_a_value_beside_it) {
  const Real tie = 1 + Rational::power_of_two(-24);
  const Real nudge = Rational::power_of_two(-900) * log(3, Unit::nats);
  const Real zero = log(6, Unit::nats) - log(2, Unit::nats) - log(3, Unit::nats);
  BOOST_TEST((round_to(tie + zero, FloatType::float32) == 1.0));
  BOOST_TEST((round_to(tie - nudge, FloatType::float32) == 1.0));
  BOOST_TEST((round_to(tie + nudge, FloatType::float32) == 1 + 0x1p-23));
  BOOST_TEST(!round_to(Real::undefined(), FloatType::float32).has_value());
}

BOOST_AUTO_TEST_CASE(the_spacing_is_that_of_the_true_binade) {
  const Real nudge = Rational::power_of_two(-200) * log(3, Unit::nats);
  const auto is = [](const Real& value, int exponent) {
    return equal(spacing(value, FloatType::float16), Rational::power_of_two(exponent)).is_true();
  };
  BOOST_TEST(is(1, -10));
  BOOST_TEST(is(1 - nudge, -11));
  BOOST_TEST(is(nudge - 1, -11));
  BOOST_TEST(is(0, -24));
  BOOST_TEST(is(1'000'000, 5));
}

BOOST_AUTO_TEST_CASE(the_kl_of_logits_equals_mpfrs) {
  for (int trial = 0; trial < trials(300); ++trial) {
    Random random(71, trial);
    std::vector<double> p(random.between(2, 6));
    for (double& logit : p) logit = random.between(-1000, 1000) * random.pick({1e-3, 1e-3, 0.1});
    if (random.one_in(4)) p[0] = -1e6;
    std::vector<double> q = p;
    for (double& logit : q) logit += random.between(-9, 9) * random.pick({1e-12, 1e-6, 1.0});
    const Real kl = divergence(Divergence::kl, softmax(p), softmax(q), Unit::nats);
    BOOST_REQUIRE_EQUAL(round_to(kl, FloatType::float64).value_or(NAN), mpfr_kl(p, q));
  }
}

BOOST_AUTO_TEST_CASE(zeros_and_infinities_of_logits_are_exact) {
  const Law masked = softmax({1, -INFINITY, 2});
  const auto of = [](Divergence kind, const Law& p, const Law& q) {
    return divergence(kind, p, q, Unit::bits);
  };
  BOOST_TEST(equal(of(Divergence::kl, masked, softmax({6, -INFINITY, 7})), 0).is_true());
  BOOST_TEST(equal(of(Divergence::entropy, softmax({5, 5}), softmax({5, 5})), 1).is_true());
  BOOST_TEST(of(Divergence::kl, softmax({1, -3.4e38, 2}), masked).is_infinite());
  BOOST_TEST(
      (round_to(of(Divergence::kl, masked, softmax({1, -3.4e38, 2})), FloatType::float64) == 0.0));
  BOOST_TEST((round_to(of(Divergence::js, masked, softmax({-INFINITY, 0, -INFINITY})),
                       FloatType::float64) == 1.0));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
