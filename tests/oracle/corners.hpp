#pragma once

#include "tests/oracle/expectation.hpp"

namespace exactinfo::oracle {

/// Every corner that the random problems are meant to reach, and whether this one does.
std::map<std::string, bool> corners(const Problem& problem, const Expectation& expected);

}  // namespace exactinfo::oracle
