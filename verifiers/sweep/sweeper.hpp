#pragma once

#include "lib/model/family_cursor.hpp"
#include "verifiers/kernel/agenda.hpp"
#include "verifiers/sweep/tally.hpp"

namespace exactinfo {

/// Runs the agenda of a family on ranges of its instances. It refers to both of its arguments.
class Sweeper {
 public:
  Sweeper(const Family& family, const Control& control);
  ~Sweeper();

  const std::vector<std::string>& ids() const { return ids_; }
  /// The tally of an empty range.
  Tally nothing_at(std::uint64_t begin) const {
    return {{begin, begin}, std::vector<StatementTally>(ids_.size())};
  }
  /// Uses all threads. If it is stopped, the tally covers only a first part of the range.
  Tally examine(Range range);
  /// Extends a tally by that of the range that follows it.
  void append(Tally& tally, const Tally& next);

 private:
  class Worker;
  Worker& worker(unsigned index);

  const Family& family_;
  const Control& control_;
  std::vector<std::string> ids_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

/// The highest verdict that occurred; vacuous if none did.
Verdict highest(const StatementTally& tally);

}  // namespace exactinfo
