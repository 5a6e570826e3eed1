#pragma once

#include "lib/model/setting.hpp"

namespace exactinfo {

/// A few latents that often rival the strategy: a relabelling of it at one input, the constant
/// latent, an even split at each input, and the strategy with its lightest cell moved. They give
/// bounds on a class too large to walk, and a walk its first threshold.
std::vector<Latent> likely_rivals(const Setting& setting);

}  // namespace exactinfo
