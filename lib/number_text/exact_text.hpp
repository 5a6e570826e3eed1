#pragma once

#include <optional>
#include <string>

#include "lib/number/real.hpp"

namespace exactinfo {

/// The value as an expression that reads back exactly in a case of this unit, such as
/// `log(3) - 2/3*log(2)`. Nothing if it is known only by bounds, or is too long to read.
std::optional<std::string> exact_text(const Real& value, Unit unit);

}  // namespace exactinfo
