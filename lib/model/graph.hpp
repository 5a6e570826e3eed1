#pragma once

#include <string>
#include <vector>

#include "lib/number/rational.hpp"

namespace exactinfo {

/// An edge between two inputs, with first < second.
struct Edge {
  std::size_t first;
  std::size_t second;
  Rational weight = 1;
};

/// The task graph on the inputs.
struct Graph {
  enum class Shape : std::uint8_t { complete, path, ring, grid, listed };

  Shape shape = Shape::complete;
  std::size_t grid_columns = 0;
  std::vector<Edge> listed;

  /// Its distinct edges. A grid numbers its inputs row by row.
  std::vector<Edge> edges(std::size_t inputs) const;
  /// "complete", "path", "ring", "grid" or "listed".
  std::string name() const;
};

}  // namespace exactinfo
