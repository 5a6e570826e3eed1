#pragma once

#include "verifiers/latents/walk.hpp"

namespace exactinfo {

/// Whether the region's last plane, with its constraint added at this multiplier, penalises cost;
/// and whether the matrices fit. A nested walk needs both.
bool can_nest(const LatentTables& tables, const Region& region, const Rational& multiplier);

/// Covers the whole class by Russian doll search (Verfaillie, Lemaître and Schiex, AAAI 1996),
/// improving `best`, and says whether it finished.
///
/// It finds the least loss of the last site alone, then of the last two, and so on. Each result
/// bounds the links among the open sites in the walks that follow. On a dense graph that bound
/// knows what no message can: that some of those sites must share a label.
bool cover_nested(const LatentTables& tables, const Rational& multiplier, Incumbent& best,
                  std::uint64_t quota, const Control& control, std::string_view stage);

}  // namespace exactinfo
