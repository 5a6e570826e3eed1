#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <string_view>

namespace exactinfo {

class Grace;

/// How long a job may run, on how many threads, and who hears of its progress.
struct Control {
  using Clock = std::chrono::steady_clock;

  Clock::time_point deadline = Clock::time_point::max();
  const std::atomic<bool>* interrupt = nullptr;  ///< Set by Ctrl-C.
  unsigned threads = 1;
  /// Told the stage and the fraction done, on the thread that started the job.
  std::function<void(std::string_view, double)> on_progress;
  Grace* grace = nullptr;  ///< If set, a long step may be broken off.

  bool stopped() const {
    return (interrupt != nullptr && interrupt->load()) || Clock::now() >= deadline;
  }
  void report(std::string_view stage, double fraction) const {
    if (on_progress) on_progress(stage, fraction);
  }
};

/// Lets a job that was stopped go on for a second, to finish the step that gives it a bound.
class Grace {
 public:
  struct Over {};

  explicit Grace(const Control& control) : control_(control) {}
  /// Throws Over once that second has passed. Any thread may call it.
  void check();

 private:
  const Control& control_;
  std::atomic<Control::Clock::time_point> end_{Control::Clock::time_point::max()};
};

/// Calls `task(index, worker)` for each index below `count`, on up to `threads` threads. Worker 0
/// is the calling thread. The first exception ends the loop and is thrown again here.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t, unsigned)>& task);

/// The number of cores that this process may use.
unsigned available_cores();

}  // namespace exactinfo
