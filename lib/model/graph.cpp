#include "lib/model/graph.hpp"

#include <array>

namespace exactinfo {

std::vector<Edge> Graph::edges(std::size_t inputs) const {
  if (shape == Shape::listed) return listed;
  std::vector<Edge> result;
  const std::size_t width = shape == Shape::grid ? grid_columns : inputs;
  for (std::size_t x = 0; x < inputs; ++x) {
    if (shape == Shape::complete) {
      for (std::size_t other = x + 1; other < inputs; ++other) result.push_back({x, other});
      continue;
    }
    if ((x + 1) % width != 0) result.push_back({x, x + 1});
    if (x + width < inputs) result.push_back({x, x + width});
  }
  if (shape == Shape::ring && inputs > 2) result.push_back({0, inputs - 1});
  return result;
}

std::string Graph::name() const {
  constexpr std::array kNames{"complete", "path", "ring", "grid", "listed"};
  return kNames.at(static_cast<std::size_t>(shape));
}

}  // namespace exactinfo
