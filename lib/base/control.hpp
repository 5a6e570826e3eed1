#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <limits>
#include <string_view>

namespace exactinfo {

/// How long a job may run, in how much memory, on how many threads, and who hears of its progress.
struct Control {
  using Clock = std::chrono::steady_clock;

  Clock::time_point deadline = Clock::time_point::max();
  const std::atomic<bool>* interrupt = nullptr;  ///< Set by Ctrl-C.
  unsigned threads = 1;
  /// Told the stage and the fraction done, on the thread that started the job.
  std::function<void(std::string_view, double)> on_progress;
  std::size_t memory = std::numeric_limits<std::size_t>::max();  ///< In bytes.

  bool stopped() const {
    return (interrupt != nullptr && interrupt->load()) || Clock::now() >= deadline;
  }
  void report(std::string_view stage, double fraction) const {
    if (on_progress) on_progress(stage, fraction);
  }
  /// How much of the memory may go to what only saves time: kept matrices, and further threads.
  std::size_t spare_memory() const;
  /// How many threads to use if each needs this many bytes.
  unsigned threads_for(std::size_t bytes) const;
};

/// Measures how long a job has gone on since it was stopped. Any thread may ask.
class Overtime {
 public:
  explicit Overtime(const Control& control) : control_(control) {}
  Control::Clock::duration elapsed();

 private:
  const Control& control_;
  std::atomic<Control::Clock::time_point> start_{Control::Clock::time_point::max()};
};

/// Calls `task(index, worker)` for each index below `count`, on up to `threads` threads. Worker 0
/// is the calling thread. The first exception ends the loop and is thrown again here. Whatever
/// cancels the caller cancels the tasks.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t, unsigned)>& task);

/// The number of cores that this process may use.
unsigned available_cores();

}  // namespace exactinfo
