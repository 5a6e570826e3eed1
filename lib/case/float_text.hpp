#pragma once

#include "lib/document/field.hpp"
#include "lib/number/float_type.hpp"

namespace exactinfo {

/// NaN or an infinity, as YAML, C, Python, R or JavaScript spell it; nothing for any other text.
std::optional<double> parse_non_finite(std::string_view text);

/// A number, an infinity or NaN, rounded to the type.
double read_float(const Field& field, FloatType type);

/// Text that reads back as exactly this number.
std::string exact_float_text(double value);

/// The `dtype` of a table or a crosscheck, if it has one.
std::optional<FloatType> read_float_type(const Field& holder);

}  // namespace exactinfo
