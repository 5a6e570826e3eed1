#pragma once

// How far an encoder is from the strategy.

#include "lib/information/encoding.hpp"
#include "lib/model/latent.hpp"

namespace exactinfo {

/// Adds H(row|column) + H(column|row) for a square matrix of masses.
void add_variation(LogSum& sum, std::span<const Integer> masses, std::size_t size);

/// H(Z|X,S) + H(S|X,Z).
Real d_weak(const Encoding& law, const Latent& strategy);
/// H(Z|S) + H(S|Z).
Real d_strong(const Encoding& law, const Latent& strategy);

}  // namespace exactinfo
