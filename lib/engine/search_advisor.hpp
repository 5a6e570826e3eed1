#pragma once

#include "lib/evidence/evidence.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// Gets its hints from lib/search. `check` never makes one.
class SearchAdvisor final : public Advisor {
 public:
  explicit SearchAdvisor(const Instance& instance) : instance_(instance) {}
  LatentHint advise(GoalKind goal) override;

 private:
  const Instance& instance_;
};

}  // namespace exactinfo
