#pragma once

#include <span>

#include "lib/base/random.hpp"

namespace exactinfo {

/// Fills a row with whole numbers that sum to `total`. Half the rows are spread at random, and the
/// rest are corners: zeros, ties, near-ties, tiny masses, and near or exact copies of `earlier`, a
/// row with the same sum, if that has the same length.
///
/// Certificates of random sweeps depend on every draw made here.
void draw_row(SplitMix& random, std::span<std::int64_t> row, std::int64_t total,
              std::span<const std::int64_t> earlier);

}  // namespace exactinfo
