#pragma once

#include "cli/commands.hpp"
#include "lib/engine/check.hpp"

namespace exactinfo::cli {

struct CheckedFile {
  Checked checked;
  /// What would keep `verify` from passing on its case. Of a set of shards, the first has them.
  std::vector<Failure> failures_of_case = {};
};

enum class Purpose : std::uint8_t {
  judge,   ///< By the case, if there is one. Only the verdicts are then kept.
  report,  ///< Every detail is kept.
};

/// Checks each certificate that the arguments name, against `--case` and its fellow shards too.
std::vector<CheckedFile> check_all(const Arguments& arguments, Purpose purpose);

}  // namespace exactinfo::cli
