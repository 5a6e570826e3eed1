#include "lib/base/control.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>

#include "lib/base/cancellation.hpp"
#endif

namespace exactinfo {

std::size_t Control::spare_memory() const {
  constexpr std::size_t kEnough = std::size_t{1} << 30;
  return std::min(memory / 2, kEnough);
}

unsigned Control::threads_for(std::size_t bytes) const {
  return std::clamp<std::size_t>(spare_memory() / std::max<std::size_t>(bytes, 1), 1, threads);
}

Control::Clock::duration Overtime::elapsed() {
  if (!control_.stopped()) return {};
  const auto now = Control::Clock::now();
  auto unset = Control::Clock::time_point::max();
  start_.compare_exchange_strong(unset, std::min(now, control_.deadline));
  return now - start_.load();
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t, unsigned)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) task(index, worker);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (unsigned worker = 1; worker < std::min<std::size_t>(threads, count); ++worker) {
    others.push_back(
        std::async(std::launch::async, [&, worker, is_cancelled = CancellationScope::current()] {
          const CancellationScope scope(is_cancelled);
          work(worker);
        }));
  }
  work(0);
  for (auto& other : others) other.get();
}

unsigned available_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace exactinfo
