#pragma once

#include "lib/model/instance.hpp"
#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {

/// A vertex of the upper hull of all latents in the (C, I) plane. Its point alone maximises
/// I - alpha·C for every alpha strictly between the two slopes.
struct FrontierVertex {
  Member latent;
  Real least_alpha;
  Real most_alpha;
};

/// Whether a certificate is to hold the frontier: as the case says, or else if the class is small.
bool wants_frontier(const Instance& instance);

/// The vertices from the cheapest to the most informative; nothing if some walk was not finished.
std::optional<std::vector<FrontierVertex>> find_frontier(HardClass& latents);

}  // namespace exactinfo
