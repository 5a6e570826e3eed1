#pragma once

#include "verifiers/encoders/profiled_class.hpp"

namespace exactinfo {

/// Bounds on the distance of every encoder that attains `min_loss`. They do not depend on which
/// minimiser was found, and are one value where all minimisers are known and agree.
Real minimiser_distance(ProfiledClass& classes);

}  // namespace exactinfo
