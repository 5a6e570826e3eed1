#pragma once

#include "lib/resources/memory.hpp"
#include "lib/resources/schedule.hpp"

namespace exactinfo {

/// Holds the steps of one job to its time and memory. It refers to the schedule.
class Limits {
 public:
  explicit Limits(const Schedule& schedule)
      : schedule_(schedule), overtime_(schedule), memory_(schedule.memory()) {}

  /// Runs a step, and returns false if it had to be cancelled. Steps go on for a moment after the
  /// job is stopped, so that the bounds which its searches leave are put to use.
  bool attempt(const std::function<void()>& step);

  bool has_run_out_of_memory() const { return has_failed_to_allocate_ || memory_.was_passed(); }
  /// What ran out, and the option that gives more of it.
  std::string_view remedy() const;

 private:
  const Schedule& schedule_;
  Overtime overtime_;
  MemoryBudget memory_;
  bool has_failed_to_allocate_ = false;
};

}  // namespace exactinfo
