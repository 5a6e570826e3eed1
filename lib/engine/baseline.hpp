#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

struct BaselineChanges {
  std::vector<std::string> losses;  ///< A verdict or a value changed, or is gone.
  std::vector<std::string> gains;   ///< A statement is new, or newly decided.
};

/// Compares the meaning of two certificates: verdicts, exact values by equality and enclosures by
/// overlap, but never witnesses or evidence. Throws InputError if the baseline is malformed.
BaselineChanges compare_with_baseline(const Tree& fresh, const Tree& baseline,
                                      const std::string& path);

}  // namespace exactinfo
