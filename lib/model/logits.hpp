#pragma once

#include <optional>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// The natural log of a weight. An empty one is -∞, a mask.
using Logit = std::optional<Rational>;

}  // namespace exactinfo
