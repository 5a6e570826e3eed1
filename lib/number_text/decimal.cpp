#include "lib/number_text/decimal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/base/error.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/interval.hpp"
#include "lib/number/node.hpp"
#include "lib/number/refine.hpp"

namespace exactinfo {
namespace {

/// Writes 0.DIGITS·10^exponent, plainly where that is short and shows no digit that is not known.
std::string layout(bool negative, std::string digits, std::int64_t exponent, bool exact) {
  const auto known = static_cast<std::int64_t>(digits.size());
  if (exact) digits.erase(digits.find_last_not_of('0') + 1);
  const auto size = static_cast<std::int64_t>(digits.size());
  const std::string sign = negative ? "-" : "";
  if (exponent < -4 || exponent > known) {
    return fmt::format("{}{}{}{}e{}", sign, digits[0], size > 1 ? "." : "", digits.substr(1),
                       exponent - 1);
  }
  if (exponent <= 0) return sign + "0." + std::string(-exponent, '0') + digits;
  if (exponent >= size) return sign + digits + std::string(exponent - size, '0');
  return sign + digits.insert(exponent, ".");
}

std::string round(mpfr_srcptr value, int digits, mpfr_rnd_t rounding) {
  if (mpfr_zero_p(value)) return "0";
  if (mpfr_inf_p(value)) return mpfr_sgn(value) > 0 ? "inf" : "-inf";
  std::string text(std::max(digits + 2, 7), '\0');
  mpfr_exp_t exponent = 0;
  mpfr_get_str(text.data(), &exponent, 10, digits, value, rounding);
  const bool negative = text[0] == '-';
  return layout(negative, text.substr(negative ? 1 : 0, digits), exponent, false);
}

std::string round(const Rational& value, int digits, mpfr_rnd_t rounding) {
  if (value.is_zero()) return "0";
  const Rational size = abs(value);
  // The estimate is within 1 or 2 of the e with 10^(e-1) <= size < 10^e.
  auto exponent = static_cast<std::int64_t>(0.30103 * static_cast<double>(size.exponent_bound()));
  while (size >= pow(Rational(10), exponent)) ++exponent;
  while (size < pow(Rational(10), exponent - 1)) --exponent;
  const Rational scaled = size * pow(Rational(10), digits - exponent);
  Integer whole = scaled.floor();
  const Rational excess = scaled - whole;
  const Rational half(1, 2);
  const bool away = rounding == MPFR_RNDN
                        ? excess > half || (excess == half && (whole % 2).is_one())
                        : !excess.is_zero() && (rounding == MPFR_RNDU) == (value.sign() > 0);
  if (away) whole += 1;
  std::string text = whole.text();
  if (std::cmp_greater(text.size(), digits)) {
    text.pop_back();
    ++exponent;
  }
  return layout(value.sign() < 0, std::move(text), exponent, excess.is_zero());
}

Decimals rational_decimals(const Rational& value, int digits) {
  return {round(value, digits, MPFR_RNDN), round(value, digits + kBoundDigits, MPFR_RNDD),
          round(value, digits + kBoundDigits, MPFR_RNDU)};
}

/// Rounding is monotone, so if both ends round alike, everything between them does.
std::optional<std::string> common_rounding(const Interval& ends, int digits, mpfr_rnd_t rounding) {
  std::string lower = round(ends.lower.get(), digits, rounding);
  if (lower != round(ends.upper.get(), digits, rounding)) return std::nullopt;
  return lower;
}

}  // namespace

namespace {

/// An enclosure, if parts that are known only by bounds make up nearly all of its width. The
/// value's logs, which may be many, then need no more digits.
std::optional<Enclosure> enclosure_if_wide(const Real& value) {
  Real bounded;
  for (const auto& [weight, node] : value.parts()) {
    if (node->kind() == Node::Kind::opaque) bounded.add(weight, Real(node));
  }
  if (!value.is_finite() || bounded.is_constant() || bounded.parts().size() == value.parts().size())
    return std::nullopt;
  const Enclosure rest = (value - bounded).enclose(kFastBits);
  if (rest.width_exponent() + 16 > bounded.enclose(kFastBits).width_exponent()) return std::nullopt;
  const Enclosure precise = bounded.enclose(next_precision(next_precision(kFastBits)));
  const bool is_wide =
      precise.is_bounded() && precise.width_exponent() > rest.width_exponent() + 16 &&
      precise.width_exponent() >= bounded.enclose(next_precision(kFastBits)).width_exponent();
  return is_wide ? std::optional(precise + rest) : std::nullopt;
}

}  // namespace

Decimals to_decimals(const Real& value, int digits) {
  if (value.is_constant()) return rational_decimals(value.constant(), digits);
  if (value.is_infinite()) {
    const std::string text = value.infinite_sign() > 0 ? "inf" : "-inf";
    return {text, text, text};
  }
  // A rational in disguise may sit on a rounding boundary, where no enclosure would ever decide.
  const int bound_digits = digits + kBoundDigits;
  const int enough_bits = next_precision(4 * bound_digits + kFastBits);
  Interval::Ptr ends;
  const auto settled = [&](const Enclosure& enclosure) {
    ends = enclosure.interval();
    return mpfr_equal_p(ends->lower.get(), ends->upper.get()) == 0 &&
           common_rounding(*ends, digits, MPFR_RNDN) &&
           common_rounding(*ends, bound_digits, MPFR_RNDD) &&
           common_rounding(*ends, bound_digits, MPFR_RNDU);
  };
  if (const auto wide = enclosure_if_wide(value)) {
    settled(*wide);
  } else if (!refine(value, enough_bits, settled)) {
    if (const auto exact = rational_value(value)) return rational_decimals(*exact, digits);
    refine(value, (8 * enough_bits) + kMostGeneralBits, settled);
  }
  Decimals result{std::nullopt, round(ends->lower.get(), bound_digits, MPFR_RNDD),
                  round(ends->upper.get(), bound_digits, MPFR_RNDU)};
  for (int proved = digits; proved > 0 && !result.nearest; --proved) {
    result.nearest = common_rounding(*ends, proved, MPFR_RNDN);
    result.is_complete = result.is_complete && result.nearest.has_value();
  }
  return result;
}

}  // namespace exactinfo
