#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace exactinfo {

/// The optimisations over bad latents, each named after the quantity that it yields.
enum class GoalKind : std::uint8_t { margin, b_bad, alpha_minus, alpha_plus, budget };
constexpr std::array<std::string_view, 5> kGoalNames{"margin", "B_bad", "alpha_minus", "alpha_plus",
                                                     "I_bad"};
/// Those that need no budget.
constexpr std::array<GoalKind, 4> kGoalKinds{GoalKind::margin, GoalKind::b_bad,
                                             GoalKind::alpha_minus, GoalKind::alpha_plus};

constexpr std::string_view name(GoalKind goal) {
  return kGoalNames.at(static_cast<std::size_t>(goal));
}

}  // namespace exactinfo
