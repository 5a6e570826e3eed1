#include "lib/number/numeral.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/base/error.hpp"

namespace exactinfo {
namespace {

std::size_t count_digits(std::string_view text) {
  return std::min(text.size(), text.find_first_not_of("0123456789"));
}

/// Without each underscore that stands between two digits, as in 1_000.
std::string ungrouped(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool groups = text[i] == '_' && i > 0 && count_digits(text.substr(i - 1, 1)) == 1 &&
                        count_digits(text.substr(i + 1, 1)) == 1;
    if (!groups) result += text[i];
  }
  return result;
}

/// Removes a leading sign, and returns it as ±1.
int take_sign(std::string_view& text) {
  const int sign = text.starts_with('-') ? -1 : 1;
  if (sign < 0 || text.starts_with('+')) text.remove_prefix(1);
  return sign;
}

}  // namespace

std::optional<TypedDecimal> parse_decimal(std::string_view text) {
  const std::string plain = ungrouped(text);
  text = plain;
  const int sign = take_sign(text);
  std::string digits(text.substr(0, count_digits(text)));
  text.remove_prefix(digits.size());
  std::int64_t exponent = 0;
  if (text.starts_with('.')) {
    const std::size_t places = count_digits(text.substr(1));
    digits += text.substr(1, places);
    text.remove_prefix(1 + places);
    exponent = -static_cast<std::int64_t>(places);
  }
  if (digits.empty()) return std::nullopt;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const int exponent_sign = take_sign(text);
    if (text.empty() || count_digits(text) != text.size()) return std::nullopt;
    const Integer typed = Integer::from_digits(text);
    if (typed > kMostTypedExponent) {
      throw InputError(fmt::format("an exponent may be at most {}", kMostTypedExponent));
    }
    exponent += exponent_sign * typed.small();
  } else if (!text.empty()) {
    return std::nullopt;
  }
  if (digits.size() > kMostTypedDigits) {
    throw InputError(fmt::format("a number may have at most {} digits", kMostTypedDigits));
  }
  const Rational place = exponent == 0 ? Rational(1) : pow(Rational(10), exponent);
  return TypedDecimal{Integer::from_digits(digits) * sign * place, place};
}

}  // namespace exactinfo
