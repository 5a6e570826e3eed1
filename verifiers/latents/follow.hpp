#pragma once

#include "lib/base/control.hpp"
#include "lib/measure/latent_tables.hpp"
#include "lib/model/plan.hpp"

namespace exactinfo {

struct Coverage {
  bool complete = true;
  /// Where it is not: at least the objective's score of every better latent that may be left.
  Real ceiling = Real::infinity(-1);
};

/// How a plan is to be taken.
struct Licence {
  /// A plan from a certificate must do as it says. One from a search may be corrected: a short walk
  /// that is not short becomes long, and a long one that is stopped becomes open.
  bool is_final;
  /// The most work for a long walk; 0 for no limit.
  std::uint64_t quota = 0;
};

/// Follows a plan over the class of all latents, improving `best`. Its bounds are all taken against
/// the incumbent that it starts with. Throws InputError for a plan that is not well formed, or that
/// is final and does not cover what it claims to.
Coverage follow(Plan& plan, const LatentTables& tables, Incumbent& best, Licence licence,
                const Control& control, std::string_view stage);

}  // namespace exactinfo
