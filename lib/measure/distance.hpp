#pragma once

// How far an encoder is from the strategy.

#include "lib/measure/encoding.hpp"
#include "lib/model/latent.hpp"

namespace exactinfo {

/// H(Z|X,S) + H(S|X,Z).
Real d_weak(const Encoding& law, const Latent& strategy);
/// H(Z|S) + H(S|Z).
Real d_strong(const Encoding& law, const Latent& strategy);

}  // namespace exactinfo
