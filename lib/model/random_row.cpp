#include "lib/model/random_row.hpp"

#include <algorithm>
#include <numeric>

namespace exactinfo {
namespace {

enum Style : std::uint8_t { kSparse, kTied, kNearlyTied, kTiny, kCopied, kNearlyCopied, kCorners };

/// The gaps between random cuts.
void spread(SplitMix& random, std::span<std::int64_t> row, std::int64_t total) {
  for (auto& cut : row) cut = static_cast<std::int64_t>(random.below(total + 1));
  row.back() = total;
  std::ranges::sort(row);
  std::adjacent_difference(row.begin(), row.end(), row.begin());
}

void shuffle(SplitMix& random, std::span<std::int64_t> row) {
  for (std::size_t i = row.size(); i > 1; --i) std::swap(row[i - 1], row[random.below(i)]);
}

/// Moves one unit between two entries.
void nudge(SplitMix& random, std::span<std::int64_t> row) {
  std::int64_t& from = row[random.below(row.size())];
  if (from == 0) return;
  --from;
  ++row[random.below(row.size())];
}

}  // namespace

void draw_row(SplitMix& random, std::span<std::int64_t> row, std::int64_t total,
              std::span<const std::int64_t> earlier) {
  const std::uint64_t style = random.below(2 * kCorners);
  const auto support = static_cast<std::int64_t>(1 + random.below(row.size()));
  std::ranges::fill(row, 0);
  if ((style == kCopied || style == kNearlyCopied) && earlier.size() == row.size()) {
    std::ranges::copy(earlier, row.begin());
    if (style == kNearlyCopied) nudge(random, row);
    return;
  }
  if (style == kTied || style == kNearlyTied) {
    for (std::int64_t i = 0; i < support; ++i) row[i] = (total + i) / support;
    if (style == kNearlyTied) nudge(random, row);
  } else if (style == kTiny && support <= total) {
    std::fill_n(row.begin(), support - 1, 1);
    spread(random, row.subspan(support - 1), total - (support - 1));
  } else {
    spread(random, style == kSparse ? row.first(support) : row, total);
  }
  shuffle(random, row);
}

}  // namespace exactinfo
