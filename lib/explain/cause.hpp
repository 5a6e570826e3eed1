#pragma once

#include "lib/explain/exhibit.hpp"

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
  wrong_unit,
  swapped_arguments,
  mean_over_classes,
  sum_over_rows,
  probabilities_for_logs,
  epsilon_clip,
  dropped_log_k,
  zero_times_infinity,
  underflow,
  cancellation,
};
constexpr std::array<std::string_view, 20> kCauseNames{"penalty-too-weak",
                                                       "penalty-too-strong",
                                                       "no-information-pressure",
                                                       "wrong-bias",
                                                       "labels-not-aligned",
                                                       "below-frontier",
                                                       "budget-outside-interval",
                                                       "spare-labels",
                                                       "variational-gap",
                                                       "too-few-samples",
                                                       "wrong-unit",
                                                       "swapped-arguments",
                                                       "mean-over-classes",
                                                       "sum-over-rows",
                                                       "probabilities-for-logs",
                                                       "epsilon-clip",
                                                       "dropped-log-k",
                                                       "zero-times-infinity",
                                                       "underflow",
                                                       "cancellation"};
constexpr std::string_view name(CauseKind kind) {
  return kCauseNames.at(static_cast<std::size_t>(kind));
}

/// One reason why recovery fails, or the likely reason why a crosscheck does.
struct Cause {
  CauseKind kind;
  std::string sentence;
  std::optional<Exhibit> witness;
  /// A change to the case that was proved to recover the strategy; empty if none was found.
  std::string remedy;
  std::string statement = {};   ///< The id of that crosscheck.
  bool is_of_encoders = false;  ///< And not of hard latents.
};

}  // namespace exactinfo
