#include "lib/number/enclosure.hpp"

#include <algorithm>
#include <stdexcept>

#include "lib/number/gmp_bridge.hpp"
#include "lib/number/interval.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kHugeExponent = std::int64_t{1} << 60;

}  // namespace

std::shared_ptr<const Interval> Enclosure::interval() const {
  return interval_ ? interval_ : Interval::of(ball_);
}

Enclosure Enclosure::wide(const Integer& value, std::int64_t exponent, int bits) {
  return Enclosure(Interval::of(value, exponent, bits));
}

Enclosure Enclosure::ratio(const Integer& numerator, const Integer& denominator, int bits) {
  // Both are scaled alike, to keep a long denominator within the range of a Ball.
  const auto shift = denominator.is_small() ? 0 : -static_cast<std::int64_t>(denominator.bits());
  return scaled(numerator, shift, bits) / scaled(denominator, shift, bits);
}

Enclosure Enclosure::log_of(const Integer& value, int bits) {
  return bits <= kFastBits ? Enclosure(Ball::log_of(value)) : log(wide(value, 0, bits));
}

Enclosure Enclosure::infinity(int sign) { return Enclosure(Interval::infinity(sign, kFastBits)); }

Enclosure Enclosure::span(const Enclosure& a, const Enclosure& b) {
  return Enclosure(Interval::span(*a.interval(), *b.interval()));
}

Order Enclosure::wide_sign() const {
  const int lower = mpfr_sgn(interval_->lower.get());
  const int upper = mpfr_sgn(interval_->upper.get());
  return {.less = lower < 0, .equal = lower <= 0 && upper >= 0, .greater = upper > 0};
}

bool Enclosure::has_lower_end() const {
  return interval_ ? mpfr_number_p(interval_->lower.get()) != 0 : std::isfinite(ball_.radius);
}

std::int64_t Enclosure::width_exponent() const {
  if (!is_bounded()) return kHugeExponent;
  if (!interval_) return ball_.radius == 0 ? -kHugeExponent : std::ilogb(ball_.radius) + 2;
  MpfrNumber width(kFastBits);
  mpfr_sub(width.get(), interval_->upper.get(), interval_->lower.get(), MPFR_RNDU);
  if (mpfr_inf_p(width.get())) return kHugeExponent;
  return mpfr_zero_p(width.get()) ? -kHugeExponent : mpfr_get_exp(width.get());
}

double Enclosure::estimate() const {
  if (!interval_) return ball_.middle.high;
  return (mpfr_get_d(interval_->lower.get(), MPFR_RNDN) / 2) +
         (mpfr_get_d(interval_->upper.get(), MPFR_RNDN) / 2);
}

Integer Enclosure::scaled_floor(std::int64_t bits) const {
  if (!has_lower_end()) throw std::domain_error("an unbounded enclosure has no integer bounds");
  const auto ends = interval();
  MpfrNumber end(ends->bits());
  mpfr_mul_2si(end.get(), ends->lower.get(), bits, MPFR_RNDD);
  // MPFR would turn an overflow into the integer 0.
  if (mpfr_inf_p(end.get()))
    throw std::domain_error("a number is too large to round to an integer");
  GmpResult result;
  mpfr_get_z(result.get(), end.get(), MPFR_RNDD);
  return result.take();
}

Enclosure Enclosure::wide_sum(const Enclosure& a, const Enclosure& b) {
  return Enclosure(Interval::add(*a.interval(), *b.interval()));
}

Enclosure Enclosure::wide_product(const Enclosure& a, const Enclosure& b) {
  return Enclosure(Interval::multiply(*a.interval(), *b.interval()));
}

Enclosure Enclosure::wide_negation(const Enclosure& a) {
  return Enclosure(Interval::negate(*a.interval_));
}

Enclosure operator/(const Enclosure& a, const Enclosure& b) {
  if (Enclosure::both_fast(a, b)) return Enclosure(a.ball_ / b.ball_);
  return Enclosure(Interval::divide(*a.interval(), *b.interval()));
}

Enclosure log(const Enclosure& x) {
  return x.interval_ ? Enclosure(Interval::log(*x.interval_)) : Enclosure(log(x.ball_));
}

Enclosure log1p(const Enclosure& x) {
  return x.interval_ ? Enclosure(Interval::log1p(*x.interval_))
                     : log(Enclosure::of(1, kFastBits) + x);
}

Enclosure exp(const Enclosure& x) {
  return x.interval_ ? Enclosure(Interval::exp(*x.interval_)) : Enclosure(exp(x.ball_));
}

Enclosure sqrt(const Enclosure& x) {
  if (x.interval_) return Enclosure(Interval::sqrt(*x.interval_));
  return Enclosure(exp(log(x.ball_) * Ball{{0.5, 0}, 0}));
}

// The maximum moves by no more than its arguments do, so the larger middle with the larger radius
// encloses it. Normalised pairs compare by their high parts, and then by their low parts.
Enclosure max(const Enclosure& a, const Enclosure& b) {
  if (!Enclosure::both_fast(a, b)) return Enclosure(Interval::max(*a.interval(), *b.interval()));
  const auto& [a_high, a_low] = a.ball_.middle;
  const auto& [b_high, b_low] = b.ball_.middle;
  const bool first = a_high > b_high || (a_high == b_high && a_low > b_low);
  return Enclosure(Ball{(first ? a : b).ball_.middle, std::max(a.ball_.radius, b.ball_.radius)});
}

Enclosure pow(const Enclosure& base, std::uint64_t exponent) {
  if (exponent == 0) return Enclosure(Ball::of(1));
  if (exponent == 1) return base;
  const Enclosure root = abs(pow(base, exponent / 2));
  return exponent % 2 == 0 ? root * root : root * root * base;
}

}  // namespace exactinfo
