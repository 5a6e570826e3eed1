#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace exactinfo {

/// What the caller of a rule lends it: a way to be stopped, workers, and someone to hear of its
/// progress. By default a rule runs to its end on the calling thread.
struct Control {
  /// It is given the index of a task, and the number of the worker that runs it.
  using Task = std::function<void(std::size_t, unsigned)>;

  /// Whether to wind down and give bounds. Any thread may call it.
  std::function<bool()> is_stopped;
  unsigned threads = 1;
  /// Runs each task once, on up to so many workers. Worker 0 is the calling thread.
  std::function<void(std::size_t count, unsigned workers, const Task&)> run_tasks;
  /// The bytes that may go to what only saves time: kept matrices, and further workers.
  std::size_t spare_memory = std::size_t{1} << 30;
  /// Told the stage and the fraction done, on the thread that started the job.
  std::function<void(std::string_view, double)> on_progress;

  bool stopped() const { return is_stopped && is_stopped(); }
  void report(std::string_view stage, double fraction) const {
    if (on_progress) on_progress(stage, fraction);
  }
  /// How many workers to use if each needs this many bytes.
  unsigned threads_for(std::size_t bytes) const;
  void for_each(std::size_t count, unsigned workers, const Task& task) const;
};

}  // namespace exactinfo
