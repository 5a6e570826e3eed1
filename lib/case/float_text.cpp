#include "lib/case/float_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace exactinfo {

std::optional<double> parse_non_finite(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.starts_with('.')) text.remove_prefix(1);
  const auto is = [&](std::string_view word) {
    return std::ranges::equal(text, word, {},
                              [](unsigned char byte) { return std::tolower(byte); });
  };
  if (is("nan")) return NAN;
  return is("inf") || is("infinity") ? std::optional(sign * INFINITY) : std::nullopt;
}

double read_float(const Field& field, FloatType type) {
  const auto special = parse_non_finite(field.text());
  return special ? *special : round_to(field.rational(), type);
}

std::string exact_float_text(double value) {
  if (std::isnan(value)) return "nan";
  return std::isinf(value) ? fmt::format("{}", value) : Rational::from_double(value).text();
}

std::optional<FloatType> read_float_type(const Field& holder) {
  const auto type = holder.find("dtype");
  return type ? std::optional(static_cast<FloatType>(type->choice(kFloatTypeNames))) : std::nullopt;
}

}  // namespace exactinfo
