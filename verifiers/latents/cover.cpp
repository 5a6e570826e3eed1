#include "verifiers/latents/cover.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <limits>

namespace exactinfo {
namespace {

constexpr std::size_t kEnoughTasks = 2048;
constexpr std::size_t kMostExtensions = 4096;
constexpr std::size_t kLargestRound = 256;

/// Splits what is left of the class into prefixes, breadth first.
std::deque<Prefix> split(Walk& walk, const Subproblem& subproblem, Incumbent& best,
                         const Control& control) {
  std::deque<Prefix> tasks(1);
  for (std::size_t step = 0; step < kMostExtensions && !control.stopped(); ++step) {
    if (tasks.empty() || tasks.size() >= kEnoughTasks ||
        tasks.front().size() + 2 >= subproblem.domains.size())
      break;
    for (auto& longer : walk.extend(subproblem, tasks.front(), best))
      tasks.push_back(std::move(longer));
    tasks.pop_front();
  }
  return tasks;
}

}  // namespace

// Tasks run in rounds. Each starts from the incumbent that its round began with, and the results
// are merged in order, so neither the number of threads nor their timing can change the outcome.
bool cover_box(const LatentTables& tables, const Subproblem& subproblem, Incumbent& best,
               std::uint64_t quota, const Control& control, std::string_view stage) {
  std::deque<Walk> walks;
  if (walks.emplace_back(tables, control)
          .cover(subproblem, {}, best, quota == kNoQuota ? kShortWalk : quota))
    return true;
  if (quota != kNoQuota) return false;

  const std::deque<Prefix> tasks = split(walks[0], subproblem, best, control);
  const std::size_t threads = control.threads_for(tables.held_values() * sizeof(Candidate));
  while (walks.size() < std::min(threads, kLargestRound)) {
    walks.emplace_back(tables, control);
  }
  std::atomic<bool> complete = true;
  std::atomic<std::size_t> done = 0;
  for (std::size_t begin = 0; begin < tasks.size() && complete;) {
    const std::size_t size = std::min({tasks.size() - begin, begin + 32, kLargestRound});
    std::vector<Incumbent> results(size, best);
    control.for_each(size, walks.size(), [&](std::size_t task, unsigned worker) {
      if (worker == 0)
        control.report(stage, static_cast<double>(done) / static_cast<double>(tasks.size()));
      if (control.stopped() ||
          !walks[worker].cover(subproblem, tasks[begin + task], results[task], kNoQuota)) {
        complete = false;
      }
      ++done;
    });
    for (const auto& result : results) best.merge(result);
    begin += size;
  }
  return complete;
}

}  // namespace exactinfo
