#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>

namespace exactinfo {

/// Half of what the machine, the process's cgroups and its resource limits all allow.
std::size_t default_memory_limit();

/// Holds a job to a limit on how far the resident memory of the process grows.
class MemoryBudget {
 public:
  explicit MemoryBudget(std::size_t limit) : limit_(limit) {}

  /// Whether this many bytes more would pass the limit. Any thread may ask.
  bool is_passed_by(std::size_t bytes);
  /// Whether it has ever said so.
  bool was_passed() const { return was_passed_; }

 private:
  using Clock = std::chrono::steady_clock;

  bool fits(std::size_t bytes) const;

  static std::size_t resident_bytes();
  std::size_t limit_;
  std::size_t at_start_ = resident_bytes();
  std::atomic<Clock::time_point> next_look_{};
  std::atomic<bool> was_passed_ = false;
};

}  // namespace exactinfo
