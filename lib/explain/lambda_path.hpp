#pragma once

#include "verifiers/encoders/profile.hpp"

namespace exactinfo {

/// A range of lambda over which one pair attains A.
struct PathPiece {
  Real from;
  Real to;
  std::size_t pair;
};

/// The lower envelope of the lines gaps + lambda·cost, from lambda = 0 on. It is empty if no pair
/// has finite gaps, and nothing if a comparison could not be decided.
std::optional<std::vector<PathPiece>> lambda_path(Profile& profile);

}  // namespace exactinfo
