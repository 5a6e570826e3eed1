#pragma once

#include "lib/base/control.hpp"
#include "verifiers/latents/latent_tables.hpp"
#include "verifiers/latents/plan.hpp"
#include "verifiers/latents/walk.hpp"

namespace exactinfo {

struct Coverage {
  bool complete = true;
  /// Where it is not: at least the objective's score of every better latent that may be left.
  Real ceiling = Real::infinity(-1);
};

/// Follows a plan over the class of all latents, improving `best`. Its bounds are all taken against
/// the incumbent that it starts with. The plan is corrected to say how each box was ended, given
/// that a long walk may do `quota` work. Throws InputError for a plan that is not well formed.
Coverage follow_plan(Plan& plan, const LatentTables& tables, Incumbent& best, std::uint64_t quota,
                     const Control& control, std::string_view stage);

}  // namespace exactinfo
