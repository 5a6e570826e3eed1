#pragma once

#include "tests/oracle/profiled.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::oracle {

/// A problem with at most 256 encoders, whose small weights give many zeros and ties.
ProfiledProblem random_profiled_problem(testing::Random& random);

}  // namespace exactinfo::oracle
