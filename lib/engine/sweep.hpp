#pragma once

#include "lib/engine/options.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/model/family.hpp"

namespace exactinfo {

struct SweepOutcome {
  Conclusions conclusions;
  /// What was resumed, and why the family was not finished.
  std::vector<std::string> notes;
};

/// Covers a family, or one shard of it, as far as the time allows, and shrinks its counterexamples.
SweepOutcome run_sweep(const Family& family, const Options& options);

}  // namespace exactinfo
