#pragma once

#include <string_view>

namespace exactinfo::testing {

/// Gives any bytes to the parser of this name: number, expression, case, array or certificate.
/// A refusal is fine. Any other exception is a fault, and so is a wrong result where one can be
/// told.
void exercise(std::string_view parser, std::string_view bytes);

}  // namespace exactinfo::testing
