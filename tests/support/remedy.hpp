#pragma once

#include "tests/support/results.hpp"

namespace exactinfo::testing {

/// Makes a printed change to a case as a user would, and sees whether the strategy is recovered.
boost::test_tools::assertion_result remedy_works(const Workspace& workspace,
                                                 const std::string& text,
                                                 const std::string& remedy);

}  // namespace exactinfo::testing
