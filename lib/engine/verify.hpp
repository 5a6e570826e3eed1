#pragma once

#include "lib/case/case.hpp"
#include "lib/document/tree.hpp"
#include "lib/engine/options.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

struct Verification {
  Conclusions conclusions;
  Tree certificate;
  std::vector<Skipped> skipped;
  /// Unmet expectations, and statements refuted or undecided that were not expected to be.
  std::vector<Failure> failures;
  std::vector<std::string> warnings;
  /// Why some values are known only by bounds.
  std::vector<std::string> notes;
};

/// Checks every statement that the case has data for. Throws InputError for a faulty case.
Verification verify(const Case& input, const Options& options = {});

}  // namespace exactinfo
