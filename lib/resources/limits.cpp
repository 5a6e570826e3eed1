#include "lib/resources/limits.hpp"

#include <new>

#include "lib/base/cancellation.hpp"

namespace exactinfo {
namespace {

/// Past the first, a step gets only a slice, so that a slow one does not starve the quick ones.
constexpr std::chrono::milliseconds kOvertimeForAll(800);
constexpr std::chrono::milliseconds kOvertimeInSlices(1100);
constexpr std::chrono::milliseconds kSlice(60);

}  // namespace

bool Limits::attempt(const std::function<void()>& step) {
  const auto end =
      std::clamp<Clock::duration>(overtime_.elapsed() + kSlice, kOvertimeForAll, kOvertimeInSlices);
  const CancellationScope scope(
      [&](std::size_t bytes) { return overtime_.elapsed() > end || memory_.is_passed_by(bytes); });
  try {
    step();
    return true;
  } catch (const Cancelled&) {
    return false;
  } catch (const std::bad_alloc&) {
    has_failed_to_allocate_ = true;
    return false;
  }
}

std::string_view Limits::remedy() const {
  return has_run_out_of_memory() && !schedule_.stopped()
             ? "memory ran out; a higher --memory-limit may finish it"
             : "the search was stopped; a longer --time-limit may finish it";
}

}  // namespace exactinfo
