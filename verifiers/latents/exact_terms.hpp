#pragma once

#include "verifiers/latents/goal.hpp"
#include "verifiers/latents/latent_tables.hpp"

namespace exactinfo {

/// The exact counterpart of what a walk has charged to one value of a site, once the sites before
/// it have the values in `chosen`: its information, its rows, and its links to those sites. A term
/// that the plane gives no weight is left at 0.
Point exact_terms(const LatentTables& tables, const HalfPlane& plane,
                  std::span<const std::uint32_t> chosen, std::size_t site, std::uint32_t value);

}  // namespace exactinfo
