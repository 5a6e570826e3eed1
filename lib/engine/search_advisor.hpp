#pragma once

#include "lib/base/control.hpp"
#include "lib/evidence/evidence.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// Gets its hints from lib/search. `check` never makes one.
class SearchAdvisor final : public Advisor {
 public:
  SearchAdvisor(const Instance& instance, const Control& control, std::optional<int> digits)
      : instance_(instance), control_(control), digits_(digits) {}

  /// Limits full effort to the goals that verdicts need, and those for which this is true.
  std::function<bool(std::string_view)> is_named;

  LatentHint advise(std::string_view goal) override;
  std::pair<std::optional<Latent>, Plan> plan(std::string_view goal, const LatentTables& tables,
                                              const Incumbent& best, Patience patience,
                                              const Control& control) override;
  bool insists_on(std::string_view goal) const override { return !is_named || is_named(goal); }
  std::optional<EncoderEvidence> advise_encoders(EncoderGoal goal) override;
  std::optional<int> digits() const override { return digits_; }

 private:
  const Instance& instance_;
  const Control& control_;
  std::optional<int> digits_;
};

}  // namespace exactinfo
