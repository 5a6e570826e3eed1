#include "verifiers/latents/cover.hpp"

#include <algorithm>
#include <deque>
#include <limits>

#include "verifiers/latents/walk.hpp"

namespace exactinfo {
namespace {

/// A few milliseconds of work, which finishes most classes without starting a thread.
constexpr std::uint64_t kSoloQuota = 1 << 21;
constexpr std::size_t kEnoughTasks = 2048;
constexpr std::size_t kMostExtensions = 4096;
constexpr std::size_t kLargestRound = 256;

/// Splits what is left of the class into prefixes, breadth first.
std::deque<Prefix> split(Walk& walk, const Domains& domains, Incumbent& best,
                         const Control& control) {
  std::deque<Prefix> tasks(1);
  for (std::size_t step = 0; step < kMostExtensions && !control.stopped(); ++step) {
    if (tasks.empty() || tasks.size() >= kEnoughTasks || tasks.front().size() + 2 >= domains.size())
      break;
    for (auto& longer : walk.extend(domains, tasks.front(), best))
      tasks.push_back(std::move(longer));
    tasks.pop_front();
  }
  return tasks;
}

}  // namespace

// Tasks run in rounds. Each starts from the incumbent that its round began with, and the results
// are merged in order, so neither the number of threads nor their timing can change the outcome.
bool cover_all_latents(const LatentTables& tables, Incumbent& best, const Control& control,
                       std::string_view stage) {
  const LatentSpace& space = tables.space();
  if (tables.partitions_only() && tables.sites().size() > 1 && space.labels() > 1) {
    const Latent twin = canonical(misaligned(space.strategy(), space.source()), space.source());
    best.offer(twin, space.point(twin));
  }
  const Domains domains = tables.domains(best.goal().wanted());
  std::deque<Walk> walks;
  // What is only wanted as an illustration gets a fraction of a second.
  const bool is_optional = best.goal().wanted() != nullptr;
  if (walks.emplace_back(tables, control)
          .cover(domains, {}, best, is_optional ? 64 * kSoloQuota : kSoloQuota))
    return true;
  if (is_optional) return false;

  const std::deque<Prefix> tasks = split(walks[0], domains, best, control);
  const std::size_t affordable = 4 * LatentTables::kMostHeldValues / tables.held_values();
  while (walks.size() < std::min({std::size_t{control.threads}, affordable, kLargestRound})) {
    walks.emplace_back(tables, control);
  }
  std::atomic<bool> complete = true;
  std::atomic<std::size_t> done = 0;
  for (std::size_t begin = 0; begin < tasks.size() && complete;) {
    const std::size_t size = std::min({tasks.size() - begin, begin + 32, kLargestRound});
    std::vector<Incumbent> results(size, best);
    parallel_for(size, walks.size(), [&](std::size_t task, unsigned worker) {
      if (worker == 0)
        control.report(stage, static_cast<double>(done) / static_cast<double>(tasks.size()));
      if (control.stopped() || !walks[worker].cover(domains, tasks[begin + task], results[task],
                                                    std::numeric_limits<std::uint64_t>::max())) {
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
