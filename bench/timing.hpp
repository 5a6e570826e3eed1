#pragma once

#include <algorithm>
#include <chrono>
#include <functional>

namespace bench {

/// The shortest of the runs of `work` that fit in about 0.3 s; there is at least one.
/// The shortest is the one least disturbed by other processes.
inline double best_seconds(const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds(300);
  auto best = Clock::duration::max();
  do {
    const auto start = Clock::now();
    work();
    best = std::min(best, Clock::now() - start);
  } while (Clock::now() < deadline);
  return std::chrono::duration<double>(best).count();
}

}  // namespace bench
