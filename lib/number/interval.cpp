#include "lib/number/interval.hpp"

#include <algorithm>

#include "lib/number/gmp_bridge.hpp"

namespace exactinfo {
namespace {

using Unary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
using Binary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

constexpr int kBallBits = 127;

/// Builds an interval with `end(target, rounding, is_upper)`. A NaN end becomes unbounded.
template <class End>
Interval::Ptr build(int bits, End end) {
  auto result = std::make_shared<Interval>(bits);
  end(result->lower.get(), MPFR_RNDD, false);
  end(result->upper.get(), MPFR_RNDU, true);
  if (mpfr_nan_p(result->lower.get())) mpfr_set_inf(result->lower.get(), -1);
  if (mpfr_nan_p(result->upper.get())) mpfr_set_inf(result->upper.get(), 1);
  return result;
}

mpfr_srcptr end_of(const Interval& a, bool upper) { return upper ? a.upper.get() : a.lower.get(); }

Interval::Ptr increasing(Unary function, const Interval& a) {
  return build(a.bits(), [&](mpfr_ptr target, mpfr_rnd_t rounding, bool upper) {
    function(target, end_of(a, upper), rounding);
  });
}

Interval::Ptr increasing(Binary function, const Interval& a, const Interval& b) {
  return build(std::max(a.bits(), b.bits()), [&](mpfr_ptr target, mpfr_rnd_t rounding, bool upper) {
    function(target, end_of(a, upper), end_of(b, upper), rounding);
  });
}

/// A product or quotient takes its extremes at the corners. At a corner 0·∞ or ∞/∞ the value 0
/// stands in: the neighbouring corners supply the unbounded side.
Interval::Ptr at_corners(Binary function, const Interval& a, const Interval& b) {
  const int bits = std::max(a.bits(), b.bits());
  MpfrNumber corner(bits);
  return build(bits, [&](mpfr_ptr target, mpfr_rnd_t rounding, bool upper) {
    mpfr_set_inf(target, upper ? -1 : 1);
    for (const bool a_upper : {false, true}) {
      for (const bool b_upper : {false, true}) {
        function(corner.get(), end_of(a, a_upper), end_of(b, b_upper), rounding);
        if (mpfr_nan_p(corner.get())) mpfr_set_zero(corner.get(), 1);
        (upper ? mpfr_max : mpfr_min)(target, target, corner.get(), rounding);
      }
    }
  });
}

}  // namespace

Interval::Ptr Interval::of(const Ball& ball) {
  return build(kBallBits, [&](mpfr_ptr target, mpfr_rnd_t rounding, bool upper) {
    mpfr_set_d(target, upper ? ball.radius : -ball.radius, rounding);
    mpfr_add_d(target, target, ball.middle.low, rounding);
    mpfr_add_d(target, target, ball.middle.high, rounding);
  });
}

Interval::Ptr Interval::of(const Integer& value, std::int64_t exponent, int bits) {
  return build(bits, [&](mpfr_ptr target, mpfr_rnd_t rounding, bool) {
    mpfr_set_z_2exp(target, GmpView(value).get(), exponent, rounding);
  });
}

Interval::Ptr Interval::infinity(int sign, int bits) {
  return build(bits, [&](mpfr_ptr target, mpfr_rnd_t, bool) { mpfr_set_inf(target, sign); });
}

Interval::Ptr Interval::span(const Interval& a, const Interval& b) {
  return build(std::max(a.bits(), b.bits()), [&](mpfr_ptr target, mpfr_rnd_t rounding, bool upper) {
    mpfr_set(target, upper ? b.upper.get() : a.lower.get(), rounding);
  });
}

Interval::Ptr Interval::negate(const Interval& a) {
  return build(a.bits(), [&](mpfr_ptr target, mpfr_rnd_t rounding, bool upper) {
    mpfr_neg(target, end_of(a, !upper), rounding);
  });
}

Interval::Ptr Interval::add(const Interval& a, const Interval& b) {
  return increasing(mpfr_add, a, b);
}

Interval::Ptr Interval::max(const Interval& a, const Interval& b) {
  return increasing(mpfr_max, a, b);
}

Interval::Ptr Interval::multiply(const Interval& a, const Interval& b) {
  return at_corners(mpfr_mul, a, b);
}

Interval::Ptr Interval::divide(const Interval& a, const Interval& b) {
  if (mpfr_sgn(b.lower.get()) <= 0 && mpfr_sgn(b.upper.get()) >= 0) return of(Ball::whole());
  return at_corners(mpfr_div, a, b);
}

Interval::Ptr Interval::log(const Interval& a) {
  if (mpfr_equal_p(a.lower.get(), a.upper.get()) == 0 || mpfr_regular_p(a.lower.get()) == 0) {
    return increasing(mpfr_log, a);
  }
  // A point needs one log: if rounding down was inexact, the next number up is above it.
  auto result = std::make_shared<Interval>(a.bits());
  const bool exact = mpfr_log(result->lower.get(), a.lower.get(), MPFR_RNDD) == 0;
  if (mpfr_nan_p(result->lower.get())) return of(Ball::whole());
  mpfr_set(result->upper.get(), result->lower.get(), MPFR_RNDU);
  if (!exact) mpfr_nextabove(result->upper.get());
  return result;
}

Interval::Ptr Interval::log1p(const Interval& a) { return increasing(mpfr_log1p, a); }

Interval::Ptr Interval::sqrt(const Interval& a) {
  return increasing(mpfr_sqrt, *max(a, *of(0, 0, a.bits())));
}

Interval::Ptr Interval::exp(const Interval& a) { return increasing(mpfr_exp, a); }

}  // namespace exactinfo
