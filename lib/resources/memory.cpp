#include "lib/resources/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace exactinfo {
namespace {

constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();
/// A look costs some microseconds, so a smaller request waits for the next regular one.
constexpr std::size_t kBytesWorthALook = 1 << 22;
constexpr std::chrono::milliseconds kBetweenLooks(5);

std::size_t page_bytes() { return sysconf(_SC_PAGESIZE); }

/// The least limit in the file of this name, from a cgroup up to the root of its hierarchy.
std::size_t least_on_the_way_up(const std::string& mount, std::filesystem::path group,
                                const char* name) {
  std::size_t least = kUnlimited;
  for (;; group = group.parent_path()) {
    std::size_t limit = 0;
    if (std::ifstream(mount + (group / name).string()) >> limit) least = std::min(least, limit);
    if (!group.has_relative_path()) return least;
  }
}

/// A line is ID:CONTROLLERS:PATH, with no controllers in version 2.
std::size_t cgroup_limit() {
  std::size_t least = kUnlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::string path = line.substr(line.find(':', line.find(':') + 1) + 1);
    if (line.starts_with("0::"))
      least = std::min(least, least_on_the_way_up("/sys/fs/cgroup", path, "memory.max"));
    if (line.find(":memory:") != std::string::npos) {
      least = std::min(least,
                       least_on_the_way_up("/sys/fs/cgroup/memory", path, "memory.limit_in_bytes"));
    }
  }
  return least;
}

}  // namespace

std::size_t default_memory_limit() {
  static const std::size_t limit = [] {
    std::size_t least = std::min(sysconf(_SC_PHYS_PAGES) * page_bytes(), cgroup_limit());
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
      rlimit allowed{};
      if (getrlimit(resource, &allowed) == 0)
        least = std::min<std::size_t>(least, allowed.rlim_cur);
    }
    return least / 2;
  }();
  return limit;
}

std::size_t MemoryBudget::resident_bytes() {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return resident_pages * page_bytes();
}

bool MemoryBudget::fits(std::size_t bytes) const {
  return bytes <= limit_ && std::max(resident_bytes(), at_start_) - at_start_ <= limit_ - bytes;
}

bool MemoryBudget::is_passed_by(std::size_t bytes) {
  const auto now = Clock::now();
  if (bytes < kBytesWorthALook && now < next_look_.load()) return false;
  next_look_ = now + kBetweenLooks;
  if (fits(bytes)) return false;
#ifdef __GLIBC__
  // What an earlier search has freed stays resident until it is handed back.
  if (malloc_trim(0) != 0 && fits(bytes)) return false;
#endif
  was_passed_ = true;
  return true;
}

}  // namespace exactinfo
