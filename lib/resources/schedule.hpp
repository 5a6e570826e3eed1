#pragma once

#include <atomic>
#include <chrono>
#include <limits>

#include "lib/base/control.hpp"

namespace exactinfo {

using Clock = std::chrono::steady_clock;

/// A control that stops at a deadline or on Ctrl-C, and runs tasks on threads.
class Schedule : public Control {
 public:
  explicit Schedule(Clock::time_point deadline = Clock::time_point::max(),
                    const std::atomic<bool>* interrupt = nullptr,
                    std::size_t memory = std::numeric_limits<std::size_t>::max());

  Clock::time_point deadline() const { return deadline_; }
  void set_deadline(Clock::time_point deadline);
  /// The same, but it stops after this share of the time that is left.
  Schedule share(double of_time) const;
  /// In bytes.
  std::size_t memory() const { return memory_; }

 private:
  Clock::time_point deadline_;
  const std::atomic<bool>* interrupt_;
  std::size_t memory_;
};

/// Measures how long a job has gone on since it was stopped. Any thread may ask.
class Overtime {
 public:
  explicit Overtime(const Schedule& schedule) : schedule_(schedule) {}
  Clock::duration elapsed();

 private:
  const Schedule& schedule_;
  std::atomic<Clock::time_point> start_{Clock::time_point::max()};
};

/// The number of cores that this process may use.
unsigned available_cores();

}  // namespace exactinfo
