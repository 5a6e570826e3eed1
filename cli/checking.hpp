#pragma once

#include "cli/commands.hpp"
#include "lib/engine/check.hpp"

namespace exactinfo::cli {

/// Checks each certificate that the arguments name, against `--case` and its fellow shards too.
/// Unless `keeps_details`, only the verdicts of each are kept.
std::vector<Checked> check_all(const Arguments& arguments, bool keeps_details);

}  // namespace exactinfo::cli
