#pragma once

#include <string_view>

#include "tests/oracle/problem.hpp"

namespace exactinfo::oracle {

/// Values by the expression that denotes them.
using Quantities = std::map<std::string, Precise>;

/// The losses, gaps and distances of the problem's triple.
Quantities triple_quantities(const Problem& problem);

/// H(A|C) and I(A;B|C). A group is a string of letters from "XYZS", and `given` may be empty.
Precise entropy(const Problem& problem, std::string_view group, std::string_view given);
Precise information(const Problem& problem, std::string_view first, std::string_view second,
                    std::string_view given);

}  // namespace exactinfo::oracle
