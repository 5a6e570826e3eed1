#pragma once

#include "lib/base/control.hpp"
#include "lib/measure/latent_tables.hpp"
#include "lib/model/plan.hpp"

namespace exactinfo {

/// Improves `best` by message passing and branching, and returns a plan that covers the class
/// against the incumbent that it ends with. The result depends on the clock only if it is stopped.
/// The plan holds at most `room` messages.
Plan make_plan(const LatentTables& tables, Incumbent& best, Patience patience, std::size_t room,
               const Control& control, std::string_view stage);

}  // namespace exactinfo
