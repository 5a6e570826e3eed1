#include "verifiers/latents/link_matrix.hpp"

#include <array>
#include <limits>

#include "lib/base/cancellation.hpp"

// Plain integer loops, which the compiler builds for each instruction set and picks among at run
// time. That choice is made before the thread sanitizer has started, which would crash.
#if defined(__x86_64__) && defined(__linux__) && !defined(EXACTINFO_SANITIZED)
#define EXACTINFO_DISPATCHED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define EXACTINFO_DISPATCHED
#endif

namespace exactinfo {
namespace {

using Cost = std::int32_t;
constexpr Cost kNoCost = std::numeric_limits<Cost>::max();
/// Shorter rows are not worth a call through the dispatcher.
constexpr std::size_t kShortRow = 12;
constexpr std::size_t kLargeMatrix = 1 << 20;

[[gnu::always_inline]] inline Cost least_difference(const Cost* row, const Cost* messages,
                                                    std::size_t size) {
  Cost least = kNoCost;
  for (std::size_t i = 0; i < size; ++i) least = std::min(least, row[i] - messages[i]);
  return least;
}

[[gnu::always_inline]] inline void lower(Cost* least, const Cost* row, Cost message,
                                         std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) least[i] = std::min(least[i], row[i] - message);
}

EXACTINFO_DISPATCHED Cost long_least_difference(const Cost* row, const Cost* messages,
                                                std::size_t size) {
  return least_difference(row, messages, size);
}

EXACTINFO_DISPATCHED void long_lower(Cost* least, const Cost* row, Cost message, std::size_t size) {
  lower(least, row, message, size);
}

EXACTINFO_DISPATCHED void add_rows(Cost* sum, const Cost* a, const Cost* b, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) sum[i] = a[i] + b[i];
}

EXACTINFO_DISPATCHED void add_row(Cost* sum, const Cost* a, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) sum[i] += a[i];
}

EXACTINFO_DISPATCHED Cost add_for_least(Cost* __restrict sum,
                                        const std::array<const Cost*, 5>& rows, std::size_t size) {
  const auto [a, b, c, d, e] = rows;
  Cost least = kNoCost;
  for (std::size_t i = 0; i < size; ++i)
    least = std::min(least, sum[i] = a[i] + b[i] + c[i] + d[i] + e[i]);
  return least;
}

EXACTINFO_DISPATCHED void pick(Cost* row, const std::int64_t* costs, const std::int32_t* subsets,
                               int shift, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) row[i] = static_cast<Cost>(costs[subsets[i]] >> shift);
}

}  // namespace

int LinkMatrix::coarse_bits(const LatentTables& tables) {
  Rational most;
  for (const auto& link : tables.links()) most = std::max(most, link.ceiling);
  const Integer units =
      (most * Rational::power_of_two(tables.cost_bits())).floor() + 3;  // With the rounding error.
  return static_cast<int>((units * tables.labels() / kLargest).bits());
}

std::size_t LinkMatrix::most_bytes(const LatentTables& tables, const Link& link, std::size_t first,
                                   std::size_t second) {
  const std::size_t distinct = tables.sites()[link.first].subset_count() * tables.labels();
  return (first <= 2 * distinct ? first : distinct) * second * sizeof(Cost);
}

std::size_t LinkMatrix::most_bytes(const LatentTables& tables, const std::vector<Candidates>& box) {
  std::size_t most = 0;
  for (const auto& link : tables.links())
    most =
        std::max(most, most_bytes(tables, link, box[link.first].size(), box[link.second].size()));
  return most;
}

bool LinkMatrix::all_fit(const LatentTables& tables) {
  const auto& sites = tables.sites();
  std::size_t bytes = 0;
  for (const auto& link : tables.links())
    bytes +=
        most_bytes(tables, link, sites[link.first].value_count(), sites[link.second].value_count());
  return sites.size() <= kMostSites && bytes <= std::size_t{1} << 30;
}

LinkMatrix::LinkMatrix(const LatentTables& tables, const Link& link, const Candidates& first,
                       const Candidates& second, int coarse_bits)
    : width_(second.size()), terms_(tables.labels()), starts_(first.size() * terms_) {
  std::vector<std::int32_t> subsets(terms_ * width_);
  for (std::size_t i = 0; i < width_; ++i) {
    for (std::size_t z = 0; z < terms_; ++z)
      subsets[(z * width_) + i] =
          static_cast<std::int32_t>(tables.subsets(link.second, second[i].value)[z]);
  }
  // Sorted by subset, so that each subset's costs are computed once.
  std::vector<std::uint64_t> uses;
  uses.reserve(starts_.size());
  for (std::size_t i = 0; i < first.size(); ++i) {
    for (std::size_t z = 0; z < terms_; ++z) {
      uses.push_back((std::uint64_t{tables.subsets(link.first, first[i].value)[z]} << 40) |
                     (z << 28) | i);
    }
  }
  std::ranges::sort(uses);
  std::size_t distinct = 0;
  for (std::size_t i = 0; i < uses.size(); ++i)
    distinct += i == 0 || (uses[i] ^ uses[i - 1]) >> 28 != 0 ? 1 : 0;
  const bool is_written_out = first.size() <= 2 * distinct;
  const std::size_t entries = (is_written_out ? first.size() : distinct) * width_;
  if (entries > kLargeMatrix) require_memory(entries * sizeof(Cost));
  rows_.resize(entries);

  std::vector<std::int64_t> scratch;
  std::vector<Cost> own(width_);
  std::span<const std::int64_t> costs;
  Cost* row = nullptr;
  for (std::size_t i = 0, held = 0; i < uses.size(); ++i) {
    const std::uint64_t change = i == 0 ? ~std::uint64_t{0} : uses[i] ^ uses[i - 1];
    const std::size_t z = (uses[i] >> 28) & 0xFFF;
    const std::size_t value = uses[i] & 0xFFFFFFF;
    if (change >> 40 != 0)
      costs = tables.link_costs(link, static_cast<Subset>(uses[i] >> 40), scratch);
    if (change >> 28 != 0) {
      heed_cancellation(1 + (width_ + costs.size()) / 8);
      row = is_written_out ? own.data() : &rows_[held++ * width_];
      pick(row, costs.data(), &subsets[z * width_], coarse_bits, width_);
    }
    if (is_written_out) {
      add_row(&rows_[value * width_], row, width_);
    } else {
      starts_[(value * terms_) + z] = static_cast<std::uint32_t>(held - 1);
    }
  }
  if (is_written_out) terms_ = 1;
}

const Cost* LinkMatrix::row(std::size_t first, Cost* scratch) const {
  heed_cancellation(1 + (width_ / 32));
  if (terms_ == 1) return &rows_[first * width_];

  add_rows(scratch, term(first, 0), term(first, 1), width_);
  for (std::size_t z = 2; z < terms_; ++z) add_row(scratch, term(first, z), width_);
  return scratch;
}

Cost LinkMatrix::add_row_to(std::size_t first, const Cost* a, const Cost* b, Cost* sum) const {
  static thread_local std::vector<Cost> zeros;
  static thread_local std::vector<Cost> scratch;
  if (zeros.size() < width_) zeros = scratch = std::vector<Cost>(width_);
  std::array<const Cost*, 5> rows{a, b, zeros.data(), zeros.data(), zeros.data()};
  // Two or three held rows are added in the same pass.
  const bool are_few = terms_ == 2 || terms_ == 3;
  for (std::size_t z = 0; are_few && z < terms_; ++z) rows.at(2 + z) = term(first, z);
  if (!are_few) rows[2] = row(first, scratch.data());
  return add_for_least(sum, rows, width_);
}

void LinkMatrix::least_for_first(std::span<const Cost> at_second, std::span<Cost> result) const {
  std::vector<Cost> scratch(terms_ == 1 ? 0 : width_);
  for (std::size_t i = 0; i < result.size(); ++i) {
    const Cost* costs = row(i, scratch.data());
    result[i] = width_ < kShortRow ? least_difference(costs, at_second.data(), width_)
                                   : long_least_difference(costs, at_second.data(), width_);
  }
}

void LinkMatrix::least_for_second(std::span<const Cost> at_first, std::span<Cost> result) const {
  std::vector<Cost> scratch(terms_ == 1 ? 0 : width_);
  std::ranges::fill(result, kNoCost);
  for (std::size_t i = 0; i < at_first.size(); ++i) {
    const Cost* costs = row(i, scratch.data());
    width_ < kShortRow ? lower(result.data(), costs, at_first[i], width_)
                       : long_lower(result.data(), costs, at_first[i], width_);
  }
}

}  // namespace exactinfo
