#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// One step in covering a class of latents. It acts on a box: a set of values for each input.
struct PlanStep {
  enum class Kind : std::uint8_t {
    bound,        ///< Drops the values that these messages rule out, and goes on with the box.
    split,        ///< Covers the box with `site` at `value`, and then the box without that value.
    short_walk,   ///< Ends a box that is empty, or that a moment's walk covers.
    long_walk,    ///< Ends a box with a walk of any length.
    open,         ///< Leaves a box uncovered, so that only its bound is known.
    nested_walk,  ///< Ends a box with a nested walk of the whole class.
  };

  Kind kind;
  /// For a bound: the weight of the goal's constraint beside its objective; and for each link whose
  /// ends both have a choice, a message for each value of the end that has fewer.
  Rational multiplier = 0;
  std::vector<std::int32_t> messages = {};
  std::uint32_t site = 0;
  std::uint32_t value = 0;
};
constexpr std::array<std::string_view, 6> kStepNames{"bound", "split", "short",
                                                     "long",  "open",  "nested"};

/// Steps in depth-first order, from the box of all latents.
using Plan = std::vector<PlanStep>;

}  // namespace exactinfo
