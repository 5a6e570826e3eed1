#pragma once

#include "lib/base/control.hpp"
#include "lib/measure/goal.hpp"
#include "lib/measure/latent_tables.hpp"

namespace exactinfo {

/// Walks the class of all latents on all threads, improving `best`, and says whether it covered the
/// whole class. A finished walk ends with the same latent at any number of threads.
bool cover_all_latents(const LatentTables& tables, Incumbent& best, const Control& control,
                       std::string_view stage);

}  // namespace exactinfo
