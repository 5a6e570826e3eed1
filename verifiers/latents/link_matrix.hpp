#pragma once

#include "verifiers/latents/box.hpp"

namespace exactinfo {

/// What a link costs for each pair of values of its two ends, in coarse units and rounded down.
///
/// A message moves cost from a link to the values of one end. Whatever the messages at one end, the
/// other end can be charged the least that is left for each of its values, and the link then has no
/// negative cost. So any messages give a valid lower bound on C.
///
/// A cost is a sum over labels of entries of one table of subsets. So for large ends the matrix is
/// held as one row for each label and subset, and never written out.
class LinkMatrix {
 public:
  /// No entry, and no message, is larger than this.
  static constexpr std::int32_t kLargest = 1 << 19;

  /// A coarse unit is 2^this units of the tables.
  static int coarse_bits(const LatentTables& tables);

  /// Whether there are at most this many sites, and all their whole matrices fit in a gigabyte.
  static constexpr std::size_t kMostSites = 1024;
  static bool all_fit(const LatentTables& tables);
  /// The most that a link's matrix takes, with this many values at its ends.
  static std::size_t most_bytes(const LatentTables& tables, const Link& link, std::size_t first,
                                std::size_t second);
  /// The same for the largest matrix of a box.
  static std::size_t most_bytes(const LatentTables& tables, const std::vector<Candidates>& box);

  LinkMatrix(const LatentTables& tables, const Link& link, const Candidates& first,
             const Candidates& second, int coarse_bits);

  std::size_t bytes() const { return rows_.size() * sizeof(std::int32_t); }
  /// For each value of one end, the least cost less the message, over the values of the other.
  void least_for_first(std::span<const std::int32_t> at_second,
                       std::span<std::int32_t> result) const;
  void least_for_second(std::span<const std::int32_t> at_first,
                        std::span<std::int32_t> result) const;
  /// The costs of one value of the first end; it may use `scratch`, which is as long as a row.
  const std::int32_t* row(std::size_t first, std::int32_t* scratch) const;

  /// Writes those costs plus `a` and `b` to `sum`, and returns its least entry.
  std::int32_t add_row_to(std::size_t first, const std::int32_t* a, const std::int32_t* b,
                          std::int32_t* sum) const;

 private:
  const std::int32_t* term(std::size_t first, std::size_t z) const {
    return &rows_[starts_[(first * terms_) + z] * width_];
  }

  std::size_t width_;
  std::size_t terms_;  ///< How many held rows add up to a row of the matrix.
  std::vector<std::int32_t> rows_;
  std::vector<std::uint32_t> starts_;  ///< Of those rows, by value of the first end.
};

/// Whether a plan holds the messages of a link's first end, and not those of its second.
inline bool holds_first(const Candidates& first, const Candidates& second) {
  return first.size() <= second.size();
}

}  // namespace exactinfo
