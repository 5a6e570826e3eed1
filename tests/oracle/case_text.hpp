#pragma once

#include "tests/oracle/profiled.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::oracle {

/// The problem as a case file. Where the format has several spellings, `random` picks one.
std::string case_text(const Problem& problem, testing::Random& random);
std::string case_text(const ProfiledProblem& problem, testing::Random& random);

}  // namespace exactinfo::oracle
