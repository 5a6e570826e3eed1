#pragma once

#include "lib/evidence/tally.hpp"
#include "lib/io/field.hpp"

namespace exactinfo {

Tree write_tally(const Tally& tally);
/// Throws InputError unless the counts fit the range, and the instances named lie in it.
Tally read_tally(const Field& field);

}  // namespace exactinfo
