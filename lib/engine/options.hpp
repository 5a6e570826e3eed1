#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "lib/resources/memory.hpp"
#include "lib/resources/schedule.hpp"
#include "verifiers/sweep/tally.hpp"

namespace exactinfo {

class Team;

constexpr int kMostThreads = 4096;

struct Options {
  unsigned threads = available_cores();
  double time_limit = 600;  ///< In seconds, for each case or certificate.
  /// Significant digits of printed values. It also narrows enclosures from their default 1e-12.
  std::optional<int> digits;
  const std::atomic<bool>* interrupt = nullptr;
  std::function<void(std::string_view, double)> on_progress;

  // For sweeps.
  std::optional<Shard> shard;
  /// What earlier runs on the same family have covered. It is taken on trust, though not by
  /// `check`.
  std::vector<Tally> finished;
  /// Told now and then of all that has been covered.
  std::function<void(const Tally&)> on_checkpoint;
  Team* team = nullptr;

  std::size_t memory_limit = default_memory_limit();  ///< In bytes, for each case or certificate.

  /// Starts the clock.
  Schedule start() const {
    constexpr double kNoLimit = 1e9;
    const std::chrono::duration<double> allowed(std::min(time_limit, kNoLimit));
    Schedule schedule(Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed),
                      interrupt, memory_limit);
    schedule.threads = threads;
    schedule.on_progress = on_progress;
    return schedule;
  }
};

/// How a job went, in rising order of precedence.
enum class Status : std::uint8_t { passed, undecided, failed, bad_input };

/// Something that keeps a run from passing, as one line that starts with its file.
struct Failure {
  Status status;
  std::string text;
  std::string subject = {};  ///< The statement or expression that was expected to be otherwise.
};

}  // namespace exactinfo
