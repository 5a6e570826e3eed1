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

  LatentHint advise(GoalKind goal) override;
  std::optional<EncoderEvidence> advise_encoders(EncoderGoal goal) override;
  std::optional<int> digits() const override { return digits_; }

 private:
  const Instance& instance_;
  const Control& control_;
  std::optional<int> digits_;
};

}  // namespace exactinfo
