#pragma once

#include <memory>

#include "lib/engine/team.hpp"

namespace exactinfo::cli {

/// Joins the other ranks, if an MPI launcher started this process, for as long as the result lives.
/// Rank 0 gets them as its team. Every other rank serves it, and exits when it is done.
std::unique_ptr<Team> join_ranks(unsigned threads);

}  // namespace exactinfo::cli
