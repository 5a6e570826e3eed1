#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "verifiers/kernel/scope.hpp"

namespace exactinfo {

/// The instances of a family numbered from `begin` up to, but without, `end`.
struct Range {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  std::uint64_t size() const { return end - begin; }
  bool operator==(const Range&) const = default;
};

/// Part `index` of `count` nearly equal parts, from 1.
struct Shard {
  std::uint64_t index;
  std::uint64_t count;

  Range of(std::uint64_t size) const {
    __extension__ using Wide = unsigned __int128;
    return {static_cast<std::uint64_t>(Wide{size} * (index - 1) / count),
            static_cast<std::uint64_t>(Wide{size} * index / count)};
  }
};

struct TallyDetails {
  /// How many of the vacuous instances are so because a value is undefined, and the first of them.
  std::uint64_t undefined = 0;
  std::uint64_t first_undefined = 0;
  Scope scope;  ///< Of the instances on which the statement holds.

  void append(const TallyDetails& later) {
    if (undefined == 0) first_undefined = later.first_undefined;
    undefined += later.undefined;
    scope.include(later.scope);
  }
  bool operator==(const TallyDetails&) const = default;
};

/// How one statement fared on a range. Ties between instances go to the lowest number, so nothing
/// here depends on how the range was divided.
struct StatementTally {
  std::array<std::uint64_t, 4> counts{};  ///< By Verdict.
  /// The instance to show: one with the highest verdict, and of those the least intricate if that
  /// is a refutation.
  std::uint64_t example = 0;
  std::uint64_t intricacy = 0;
  /// For an inequality, among instances with finite sides: how often they are equal, and where the
  /// slack is least.
  std::uint64_t equalities = 0;
  std::optional<std::uint64_t> tightest;
  /// A certificate may leave these out.
  std::optional<TallyDetails> details = TallyDetails();

  bool operator==(const StatementTally&) const = default;
};

struct Tally {
  Range range;
  std::vector<StatementTally> statements;  ///< In the order of the agenda.
};

}  // namespace exactinfo
