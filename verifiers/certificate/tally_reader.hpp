#pragma once

#include "lib/document/field.hpp"
#include "verifiers/sweep/tally.hpp"

namespace exactinfo {

Scope read_scope(const Field& field);
/// Throws InputError unless the counts fit the range, and the instances named lie in it.
Tally read_tally(const Field& field);

}  // namespace exactinfo
