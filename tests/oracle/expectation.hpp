#pragma once

#include <set>

#include "tests/oracle/latents.hpp"
#include "tests/oracle/triple.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::oracle {

/// What the command should say about a problem.
struct Expectation {
  Quantities values;
  /// The verdicts allowed for each statement: one, unless the definitions leave a choice.
  std::map<std::string, std::set<std::string>> verdicts;
  std::string recovered = "null";
};

/// `random` picks a few of the many entropies and informations of X, Y, Z and S.
Expectation expectation(const Problem& problem, testing::Random& random);

}  // namespace exactinfo::oracle
