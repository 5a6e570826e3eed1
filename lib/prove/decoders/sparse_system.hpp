#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>
#include "lib/base/cancellation.hpp"

namespace exactinfo {

/// A sparse symmetric system that is solved by LDLᵀ with no pivoting, in the order of its unknowns.
/// Every assembly must add the same entries in the same order, so the first fixes the pattern.
template <class T>
class SparseSystem {
 public:
  void start(std::size_t size) {
    size_ = size;
    next_ = 0;
    std::fill(values_.begin(), values_.end(), T(0));
  }

  /// Adds to an entry, and to its mirror image.
  void add(std::size_t i, std::size_t j, const T& value) {
    if (starts_.empty()) return first_entries_.push_back({std::max(i, j), std::min(i, j), value});
    values_[slots_[next_++]] += value;
  }

  /// Column by column, from the left. The diagonal is replaced by its inverse.
  void factor() {
    if (starts_.empty()) analyse();
    for (std::size_t column = 0; column < size_; ++column) {
      const Index first = starts_[column];
      const Index end = starts_[column + 1];
      heed_cancellation(uses_[column].size() * (end - first) / 8);
      if (is_in_band(column)) {
        eliminate_in_band(column);
      } else {
        eliminate(column);
      }
      T& pivot = values_[first];
      if (pivot != T(0)) pivot = T(1) / pivot;  // An unknown that nothing determines stays at 0.
    }
  }

  void solve(std::vector<T>& right) const {
    for (std::size_t column = 0; column < size_; ++column) {
      const T scaled = right[column] * values_[starts_[column]];
      const Index first = starts_[column];
      const Index length = starts_[column + 1] - first;
      if (is_in_band(column)) {
        for (std::size_t i = 1; i < length; ++i) right[column + i] -= scaled * values_[first + i];
      } else {
        for (Index at = first + 1; at < first + length; ++at)
          right[rows_[at]] -= scaled * values_[at];
      }
    }
    for (std::size_t column = size_; column-- > 0;) {
      // From the far end and in two sums, so as to wait least for the entry just found.
      T rest = right[column];
      T other(0);
      Index at = starts_[column + 1] - 1;
      for (; at > starts_[column] + 1; at -= 2) {
        other += values_[at] * right[rows_[at]];
        rest -= values_[at - 1] * right[rows_[at - 1]];
      }
      if (at > starts_[column]) other += values_[at] * right[rows_[at]];
      right[column] = (rest - other) * values_[starts_[column]];
    }
  }

 private:
  using Index = std::uint32_t;
  /// A multiple of the end of a column.
  struct Run {
    const T* entries;
    std::size_t length;
    T factor;
  };
  struct Entry {
    std::size_t row;
    std::size_t column;
    T value;
  };

  /// Whether a column's rows follow one another.
  bool is_in_band(std::size_t column) const {
    return rows_[starts_[column + 1] - 1] - column + 1 == starts_[column + 1] - starts_[column];
  }

  /// Takes from a column its multiples of the earlier ones.
  void eliminate(std::size_t column) {
    for (Index at = starts_[column]; at < starts_[column + 1]; ++at) work_[rows_[at]] = values_[at];
    for (const auto& [earlier, first] : uses_[column]) {
      if (values_[first] == T(0)) continue;
      const T factor = values_[first] * values_[starts_[earlier]];
      for (Index at = first; at < starts_[earlier + 1]; ++at)
        work_[rows_[at]] -= factor * values_[at];
    }
    for (Index at = starts_[column]; at < starts_[column + 1]; ++at) values_[at] = work_[rows_[at]];
  }

  /// The same in a band, where earlier columns go four at a time.
  void eliminate_in_band(std::size_t column) {
    T* const target = &values_[starts_[column]];
    std::array<Run, 4> runs{};
    std::size_t waiting = 0;
    const auto finish = [&](const Run& run, std::size_t from) {
      for (std::size_t i = from; i < run.length; ++i) target[i] -= run.factor * run.entries[i];
    };
    for (const auto& [earlier, first] : uses_[column]) {
      const Index end = starts_[earlier + 1];
      const T factor = values_[first] * values_[starts_[earlier]];
      if (rows_[end - 1] - column + 1 != end - first) {
        for (Index at = first; at < end; ++at) target[rows_[at] - column] -= factor * values_[at];
        continue;
      }
      runs[waiting++] = {&values_[first], end - first, factor};
      if (waiting < runs.size()) continue;
      const auto [a, b, c, d] = runs;
      const std::size_t common = std::min({a.length, b.length, c.length, d.length});
      for (std::size_t i = 0; i < common; ++i) {
        target[i] -= (a.factor * a.entries[i]) + (b.factor * b.entries[i]) +
                     ((c.factor * c.entries[i]) + (d.factor * d.entries[i]));
      }
      for (const Run& run : runs) finish(run, common);
      waiting = 0;
    }
    for (std::size_t i = 0; i < waiting; ++i) finish(runs[i], 0);
  }

  /// A column passes the rest of its pattern on to that of its first row below the diagonal.
  void analyse() {
    std::vector<std::vector<Index>> patterns(size_);
    for (const Entry& entry : first_entries_) patterns[entry.column].push_back(entry.row);
    uses_.resize(size_);
    for (Index column = 0; column < size_; ++column) {
      std::vector<Index> own = std::move(patterns[column]);
      own.push_back(column);
      std::ranges::sort(own);
      own.erase(std::unique(own.begin(), own.end()), own.end());
      heed_cancellation(10 * own.size());
      starts_.push_back(rows_.size());
      for (const Index row : own) {
        if (row != column) uses_[row].emplace_back(column, rows_.size());
        rows_.push_back(row);
      }
      if (own.size() > 2)
        patterns[own[1]].insert(patterns[own[1]].end(), own.begin() + 2, own.end());
    }
    starts_.push_back(rows_.size());
    values_.assign(rows_.size(), T(0));
    work_.assign(size_, T(0));
    for (const auto& [row, column, value] : std::exchange(first_entries_, {})) {
      const auto slot = std::lower_bound(rows_.begin() + starts_[column],
                                         rows_.begin() + starts_[column + 1], row);
      values_[slots_.emplace_back(slot - rows_.begin())] += value;
    }
  }

  std::size_t size_ = 0;
  std::vector<Entry> first_entries_;
  std::vector<Index> slots_;  ///< Where each addition of an assembly goes.
  std::size_t next_ = 0;
  std::vector<Index> starts_;
  std::vector<Index> rows_;
  std::vector<T> values_;
  /// For each row, the earlier columns that have it, and where.
  std::vector<std::vector<std::pair<Index, Index>>> uses_;
  std::vector<T> work_;
};

}  // namespace exactinfo
