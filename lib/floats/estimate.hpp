#pragma once

// Divergences of rows from the vector kernels, with their error bounds.

#include <optional>

#include "lib/floats/vector_target.hpp"
#include "lib/information/law.hpp"
#include "lib/number/ball.hpp"

namespace exactinfo {

/// The methods in the order in which they are worth trying.
inline constexpr std::array kMethods{Method::quick, Method::precise, Method::near, Method::mixture};

/// Encloses the divergence of two rows of one size, which is not 0. An infinite middle is exact.
/// Nothing if the method does not serve these rows, if one is not a law of its kind, or past the
/// kernel's range. It needs the default floating-point environment.
std::optional<Ball> estimate(Method method, Divergence kind, const FloatRow& p, const FloatRow& q,
                             Unit unit, const VectorTarget& target = vector_targets().front());

}  // namespace exactinfo
