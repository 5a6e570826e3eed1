#include "lib/resources/schedule.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "lib/base/cancellation.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace exactinfo {
namespace {

/// The first exception ends the loop and is thrown again here. Whatever cancels the caller cancels
/// the tasks.
void run_on_threads(std::size_t count, unsigned threads, const Control::Task& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) task(index, worker);
    } catch (...) {
      next = count;
      throw;
    }
  };
  const auto work_beside = [&, is_cancelled = CancellationScope::current()](unsigned worker) {
    const CancellationScope scope(is_cancelled);
    work(worker);
  };
  std::vector<std::future<void>> others;
  for (unsigned worker = 1; worker < std::min<std::size_t>(threads, count); ++worker)
    others.push_back(std::async(std::launch::async, work_beside, worker));
  work(0);
  for (auto& other : others) other.get();
}

}  // namespace

Schedule::Schedule(Clock::time_point deadline, const std::atomic<bool>* interrupt,
                   std::size_t memory)
    : interrupt_(interrupt), memory_(memory) {
  set_deadline(deadline);
  run_tasks = run_on_threads;
  spare_memory = std::min(spare_memory, memory / 2);
}

void Schedule::set_deadline(Clock::time_point deadline) {
  deadline_ = deadline;
  is_stopped = [deadline, interrupt = interrupt_] {
    return (interrupt != nullptr && interrupt->load()) || Clock::now() >= deadline;
  };
}

Schedule Schedule::share(double of_time) const {
  Schedule part = *this;
  const auto now = Clock::now();
  if (deadline_ > now)
    part.set_deadline(now +
                      std::chrono::duration_cast<Clock::duration>((deadline_ - now) * of_time));
  return part;
}

Clock::duration Overtime::elapsed() {
  if (!schedule_.stopped()) return {};
  const auto now = Clock::now();
  auto unset = Clock::time_point::max();
  start_.compare_exchange_strong(unset, std::min(now, schedule_.deadline()));
  return now - start_.load();
}

unsigned available_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace exactinfo
