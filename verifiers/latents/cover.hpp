#pragma once

#include "verifiers/latents/walk.hpp"

namespace exactinfo {

/// A few milliseconds of work, which finishes most classes with no plan and no second thread.
constexpr std::uint64_t kShortWalk = 1 << 21;

/// Walks a box on all threads, improving `best`, and says whether it covered all of it. A finished
/// walk ends with the same latent at any number of threads. With a quota of work it uses one
/// thread.
bool cover_box(const LatentTables& tables, const Subproblem& subproblem, Incumbent& best,
               std::uint64_t quota, const Control& control, std::string_view stage);

}  // namespace exactinfo
