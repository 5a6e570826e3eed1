#pragma once

#include <span>

#include "lib/case/case.hpp"
#include "lib/engine/check.hpp"

namespace exactinfo {

/// What would keep `verify` from passing on the case, given its valid certificate or a whole set of
/// its shards. A value that the case expects and the certificate does not prove is searched for.
std::vector<Failure> judge_by_case(const Case& input, std::span<const Checked* const> certificates,
                                   const Options& options);

}  // namespace exactinfo
