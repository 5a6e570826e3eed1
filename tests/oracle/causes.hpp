#pragma once

#include <set>

#include "tests/oracle/problem.hpp"

namespace exactinfo::oracle {

/// The ids of the causes of failure among hard latents, each from its own test on every latent.
std::set<std::string> latent_causes(const Problem& problem);

}  // namespace exactinfo::oracle
