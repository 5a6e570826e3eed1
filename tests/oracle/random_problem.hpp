#pragma once

#include <array>

#include "tests/oracle/problem.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::oracle {

inline constexpr std::array kMeasures = {"graph-tv", "graph-l2", "router-tv",
                                         "modules",  "mdl",      "norm"};

struct Shape {
  int inputs = 0;
  int outputs = 0;
  int labels = 0;
};

/// A problem with at most about a thousand latents, biased towards zeros, ties and extremes.
Problem random_small_problem(testing::Random& random);

/// A problem over all latents, with the strategy's own triple and one measure.
Problem random_search_problem(const Shape& shape, const std::string& measure,
                              testing::Random& random);

}  // namespace exactinfo::oracle
