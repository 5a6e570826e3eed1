#pragma once

#include "lib/engine/check.hpp"

namespace exactinfo {

/// Partial certificates are valid only as whole sets. This rejects each valid one whose family is
/// not covered exactly once.
void require_whole_families(std::vector<Checked>& certificates);

}  // namespace exactinfo
