#pragma once

#include "lib/evidence/finding.hpp"

namespace exactinfo {

enum class CauseKind : std::uint8_t {
  penalty_too_weak,
  penalty_too_strong,
  no_information_pressure,
  wrong_bias,
  labels_not_aligned,
  below_frontier,
  budget_outside_interval,
  spare_labels,
  variational_gap,
  too_few_samples,
};
constexpr std::array<std::string_view, 10> kCauseNames{
    "penalty-too-weak",   "penalty-too-strong", "no-information-pressure", "wrong-bias",
    "labels-not-aligned", "below-frontier",     "budget-outside-interval", "spare-labels",
    "variational-gap",    "too-few-samples"};
constexpr std::string_view name(CauseKind kind) {
  return kCauseNames.at(static_cast<std::size_t>(kind));
}

/// One reason why recovery fails.
struct Cause {
  CauseKind kind;
  std::string sentence;
  std::optional<Exhibit> witness;
  /// A change to the case that was proved to recover the strategy; empty if none was found.
  std::string remedy;
};

}  // namespace exactinfo
