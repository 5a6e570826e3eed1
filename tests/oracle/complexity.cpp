#include "tests/oracle/complexity.hpp"

#include <set>
#include <stdexcept>

namespace exactinfo::oracle {
namespace {

bool are_neighbours(const Problem& problem, int low, int high) {
  const int columns = problem.graph.grid_columns;
  switch (problem.graph.kind) {
    case Graph::Kind::kComplete:
      return true;
    case Graph::Kind::kPath:
      return high == low + 1;
    case Graph::Kind::kRing:
      return high == low + 1 || (low == 0 && high == problem.inputs - 1);
    case Graph::Kind::kGrid:
      return std::abs(low / columns - high / columns) + std::abs(low % columns - high % columns) ==
             1;
    case Graph::Kind::kListed:
      break;
  }
  return false;
}

std::vector<Edge> live_edges(const Problem& problem) {
  std::vector<Edge> edges = problem.graph.listed;
  for (int high = 0; high < problem.inputs; ++high) {
    for (int low = 0; low < high; ++low) {
      if (are_neighbours(problem, low, high)) edges.push_back({low, high, 1});
    }
  }
  std::erase_if(edges, [&](const Edge& edge) {
    return !problem.is_live(edge.from) || !problem.is_live(edge.to);
  });
  return edges;
}

Fraction total_variation(const Row& left, const Row& right) {
  Fraction sum;
  for (std::size_t i = 0; i < left.size(); ++i) sum += abs(left[i] - right[i]);
  return sum / 2;
}

Fraction squared_distance(const Row& left, const Row& right) {
  Fraction sum;
  for (std::size_t i = 0; i < left.size(); ++i) sum += (left[i] - right[i]) * (left[i] - right[i]);
  return sum;
}

Fraction sum_over_edges(const Problem& problem, const Pair& pair,
                        Fraction (*distance)(const Row&, const Row&)) {
  Fraction sum;
  for (const auto& edge : live_edges(problem)) {
    for (int z = 0; z < problem.labels; ++z) {
      const Row& left = pair.g[edge.from][z];
      const Row& right = pair.g[edge.to][z];
      if (!left.empty() && !right.empty()) sum += edge.weight * distance(left, right);
    }
  }
  return sum;
}

Fraction router_tv(const Problem& problem, const Pair& pair) {
  Fraction sum;
  for (const auto& edge : live_edges(problem)) {
    sum += edge.weight * total_variation(pair.r[edge.from], pair.r[edge.to]);
  }
  return sum;
}

Matrix rows_of_label(const Problem& problem, const Pair& pair, int z) {
  Matrix rows;
  for (int x = 0; x < problem.inputs; ++x) {
    if (problem.is_live(x) && !pair.g[x][z].empty()) rows.push_back(pair.g[x][z]);
  }
  return rows;
}

Fraction sum_over_distinct_rows(const Problem& problem, const Pair& pair, int (*term)(const Row&)) {
  Fraction sum;
  for (int z = 0; z < problem.labels; ++z) {
    const Matrix rows = rows_of_label(problem, pair, z);
    for (const Row& row : std::set<Row>(rows.begin(), rows.end())) sum += term(row);
  }
  return sum;
}

int code_length(const Row& row) {
  mpz_class denominator = 1;
  int support = 0;
  for (const auto& entry : row) {
    denominator = lcm(denominator, entry.get_den());
    if (entry != 0) ++support;
  }
  const int floor_log = static_cast<int>(mpz_sizeinbase(denominator.get_mpz_t(), 2)) - 1;
  const int ceil_log = denominator == mpz_class(1) << floor_log ? floor_log : floor_log + 1;
  return static_cast<int>(row.size()) + 2 * floor_log + 1 + (support - 1) * ceil_log;
}

Fraction norm(const Problem& problem, const Pair& pair) {
  Fraction sum;
  for (int z = 0; z < problem.labels; ++z) {
    for (const Row& row : rows_of_label(problem, pair, z)) {
      for (const auto& entry : row) sum += entry * entry;
    }
  }
  return sum;
}

Fraction measure(const std::string& name, const Problem& problem, const Pair& pair) {
  if (name == "graph-tv") return sum_over_edges(problem, pair, total_variation);
  if (name == "graph-l2") return sum_over_edges(problem, pair, squared_distance);
  if (name == "router-tv") return router_tv(problem, pair);
  if (name == "modules") return sum_over_distinct_rows(problem, pair, [](const Row&) { return 1; });
  if (name == "mdl") return sum_over_distinct_rows(problem, pair, code_length);
  if (name == "norm") return norm(problem, pair);
  throw std::invalid_argument("no measure is called " + name);
}

}  // namespace

Fraction complexity(const Problem& problem, const Pair& pair) {
  Fraction sum;
  for (const auto& [name, weight] : problem.complexity)
    sum += weight * measure(name, problem, pair);
  return sum;
}

}  // namespace exactinfo::oracle
