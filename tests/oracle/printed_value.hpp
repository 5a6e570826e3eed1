#pragma once

#include "tests/oracle/triple.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::oracle {

/// Checks that a printed value is the truth, correctly rounded and within its bounds.
void check_value(const std::string& name, const testing::PrintedValue& printed,
                 const Precise& truth, int digits);

/// Evaluates the expressions in case.yaml. Gives the exact forms printed, with their true values.
Quantities check_eval(const testing::Workspace& workspace, const Quantities& truths);

}  // namespace exactinfo::oracle
