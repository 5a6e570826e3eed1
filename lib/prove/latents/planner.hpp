#pragma once

#include "lib/base/control.hpp"
#include "verifiers/latents/latent_tables.hpp"
#include "verifiers/latents/plan.hpp"

namespace exactinfo {

/// How long to look for a goal's exact value before settling for bounds. Only `full` heeds the
/// clock alone; the others are amounts of work, so that their results repeat.
enum class SearchEffort : std::uint8_t { brief, moderate, full };

/// Improves `best` by message passing and branching, and returns a plan that covers the class
/// against the incumbent that it ends with. The result depends on the clock only if it is stopped.
/// The plan holds at most `room` messages.
Plan make_plan(const LatentTables& tables, Incumbent& best, SearchEffort effort, std::size_t room,
               const Control& control, std::string_view stage);

}  // namespace exactinfo
