#pragma once

#include "tests/oracle/problem.hpp"

namespace exactinfo::oracle {

/// A router [x][z] and a decoder [x][z][y]. A decoder row that does not exist is empty.
struct Pair {
  Matrix r;
  Cube g;
};

/// C(r, g) under the problem's weighted sum of measures.
Fraction complexity(const Problem& problem, const Pair& pair);

}  // namespace exactinfo::oracle
