#pragma once

#include "lib/evidence/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// What `verify` prints for one case: the answer first, and then what it rests on.
std::string summary(std::string_view name, const Case& input, const Conclusions& conclusions,
                    const std::vector<Skipped>& skipped);

/// "15 hold, 1 vacuous".
std::string tally(const std::vector<Result>& results);

/// The reason for a verdict, with the sides of a claim's deciding comparison.
std::string explanation(const Finding& finding);

}  // namespace exactinfo
