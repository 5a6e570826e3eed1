#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/oracle/precise.hpp"

// The oracle computes each quantity from its definition, in the plainest way, and shares no code
// with the library that it judges.

namespace exactinfo::oracle {

using Row = std::vector<Fraction>;
using Matrix = std::vector<Row>;
using Cube = std::vector<Matrix>;
using Labels = std::vector<std::vector<int>>;

struct Edge {
  int from = 0;
  int to = 0;
  Fraction weight = 1;
};

struct Graph {
  enum class Kind : unsigned char { kComplete, kPath, kRing, kGrid, kListed };
  Kind kind = Kind::kComplete;
  int grid_columns = 1;
  std::vector<Edge> listed;
};

struct ListedLatent {
  Labels labels;
  std::optional<Fraction> cost;
};

/// A case. Every row of a table sums to 1, and an empty table or list is an absent key.
struct Problem {
  int inputs = 0;
  int outputs = 0;
  int labels = 0;
  bool in_bits = false;
  Row mu;
  Matrix p;
  Labels strategy;

  Cube q;    ///< [x][y][z]
  Matrix r;  ///< [x][z]
  Cube g;    ///< [x][z][y]
  std::optional<Fraction> router_cost;
  std::optional<Fraction> decoder_cost;

  std::map<std::string, Fraction> complexity;
  Graph graph;
  std::vector<ListedLatent> listed;

  Fraction beta;
  Fraction lambda;
  std::optional<Fraction> budget;

  [[nodiscard]] bool is_live(int x) const { return mu[x] > 0; }
  [[nodiscard]] bool is_live(int x, int y) const { return is_live(x) && p[x][y] > 0; }
  [[nodiscard]] bool has_costs() const { return !complexity.empty() || !listed.empty(); }

  [[nodiscard]] Precise log(const Fraction& value) const {
    return in_bits ? Precise::ln(value) / Precise::ln(2) : Precise::ln(value);
  }
};

inline Fraction fraction(int numerator, int denominator) {
  return Fraction(numerator) / denominator;
}

inline Row normalised(Row weights) {
  Fraction total;
  for (const auto& weight : weights) total += weight;
  for (auto& weight : weights) weight /= total;
  return weights;
}

}  // namespace exactinfo::oracle
