#include "tests/oracle/random_problem.hpp"

#include <algorithm>

#include "tests/oracle/latents.hpp"

namespace exactinfo::oracle {
namespace {

using testing::Random;

enum class Weights : unsigned char {
  kEqual,
  kPowersOfTwo,  ///< Logs that are rational in bits.
  kSparse,
  kSmall,
  kWide,         ///< 53 bits.
  kNearlyEqual,  ///< Scores that differ by less than a double can show.
  kLopsided,     ///< Live cells of almost no mass.
};

Weights random_kind(Random& random) {
  return random.pick({Weights::kEqual, Weights::kPowersOfTwo, Weights::kSparse, Weights::kSparse,
                      Weights::kSmall, Weights::kSmall, Weights::kWide, Weights::kNearlyEqual,
                      Weights::kNearlyEqual, Weights::kLopsided});
}

Fraction random_weight(Weights kind, Random& random) {
  const mpz_class large = mpz_class(1) << 52;
  switch (kind) {
    case Weights::kEqual:
      return 1;
    case Weights::kPowersOfTwo:
      return random.pick({1, 1, 2, 4});
    case Weights::kSparse:
      return random.pick({0, 0, 1, 1, 2, 3});
    case Weights::kSmall:
      return random.between(1, 20);
    case Weights::kWide:
      return mpz_class(large + mpz_class(std::to_string(random.next() >> 12U)));
    case Weights::kNearlyEqual:
      return mpz_class(large + random.below(3));
    case Weights::kLopsided:
      break;
  }
  return random.one_in(3) ? mpz_class(1) : mpz_class(large - random.below(1000));
}

Row random_row(int size, Weights kind, Random& random) {
  Row row(size);
  for (auto& entry : row) entry = random_weight(kind, random);
  if (row == Row(size)) row[random.below(size)] = 1;
  return normalised(row);
}

Matrix random_rows(int count, int size, Weights kind, Random& random) {
  Matrix rows;
  for (int i = 0; i < count; ++i) {
    rows.push_back(i > 0 && random.one_in(5) ? rows[random.below(i)]
                                             : random_row(size, kind, random));
  }
  return rows;
}

Cube random_cube(int inputs, int count, int size, Random& random) {
  const Weights kind = random_kind(random);
  Cube cube;
  for (int x = 0; x < inputs; ++x) {
    cube.push_back(x > 0 && random.one_in(4) ? cube[0] : random_rows(count, size, kind, random));
  }
  return cube;
}

Fraction random_cost(Random& random) {
  const int numerator = random.below(7);
  return fraction(numerator, random.pick({1, 1, 2, 3}));
}

Labels random_labels(const Problem& problem, Random& random) {
  Labels labels(problem.inputs, std::vector<int>(problem.outputs));
  for (auto& row : labels) {
    for (int& label : row) label = random.below(problem.labels);
  }
  return labels;
}

/// A strategy whose decoder is the same on every input, and so has a fair chance of recovery.
void plant_strategy(Problem& problem, Weights kind, Random& random) {
  std::vector<int> blocks(problem.outputs);
  for (int y = 0; y < problem.outputs; ++y) blocks[y] = y % problem.labels;
  problem.strategy.assign(problem.inputs, blocks);
  problem.p.assign(problem.inputs, random_row(problem.outputs, kind, random));
  for (auto& row : problem.p) {
    const Row router = random_row(problem.labels, Weights::kSmall, random);
    for (int y = 0; y < problem.outputs; ++y) row[y] *= router[blocks[y]];
    row = normalised(row);
  }
}

Graph random_graph(int inputs, Random& random) {
  using enum Graph::Kind;
  Graph graph;
  graph.kind = inputs == 1 ? random.pick({kComplete, kPath, kRing})
                           : random.pick({kComplete, kPath, kRing, kGrid, kListed});
  if (graph.kind == kGrid) {
    graph.grid_columns = random.between(2, inputs);
    while (inputs % graph.grid_columns != 0) --graph.grid_columns;
  }
  for (int high = 1; graph.kind == kListed && high < inputs; ++high) {
    for (int low = 0; low < high; ++low) {
      if (!graph.listed.empty() && random.one_in(3)) continue;
      Edge edge{low, high, fraction(random.pick({1, 3, 3, 7}), 3)};
      if (random.one_in(2)) std::swap(edge.from, edge.to);
      graph.listed.push_back(edge);
    }
  }
  return graph;
}

Problem random_task(const Shape& shape, Weights kind, Random& random) {
  Problem problem;
  problem.inputs = shape.inputs;
  problem.outputs = shape.outputs;
  problem.labels = shape.labels;
  problem.in_bits = random.one_in(3);
  problem.mu = random_row(shape.inputs, random.one_in(3) ? Weights::kEqual : kind, random);
  if (random.one_in(3)) {
    plant_strategy(problem, kind, random);
  } else {
    problem.p = random_rows(shape.inputs, shape.outputs, kind, random);
    problem.strategy = random_labels(problem, random);
  }
  problem.graph = random_graph(shape.inputs, random);
  return problem;
}

void add_triple(Problem& problem, Random& random) {
  if (random.one_in(2))
    problem.q = random_cube(problem.inputs, problem.outputs, problem.labels, random);
  if (random.one_in(2)) {
    problem.r = random_rows(problem.inputs, problem.labels, random_kind(random), random);
    if (random.one_in(5)) problem.router_cost = random_cost(random);
  }
  if (random.one_in(2)) {
    problem.g = random_cube(problem.inputs, problem.labels, problem.outputs, random);
    if (random.one_in(5)) problem.decoder_cost = random_cost(random);
  }
}

void add_complexity(Problem& problem, Random& random) {
  const int terms = random.pick({0, 1, 1, 1, 1, 1, 1, 2, 2, 3, 6});
  for (int term = 0; term < terms; ++term) {
    const char* measure = kMeasures.at(random.next() % kMeasures.size());
    problem.complexity[measure] = terms == 1 ? 1 : fraction(random.between(1, 12), 6);
  }
}

void add_listed_class(Problem& problem, Random& random) {
  const int count = random.between(1, 7);
  const int strategy_position = random.below(count);
  for (int i = 0; i < count; ++i) {
    ListedLatent latent{i == strategy_position ? problem.strategy : random_labels(problem, random),
                        {}};
    if (problem.complexity.empty() || random.one_in(2)) latent.cost = random_cost(random);
    for (const auto& earlier : problem.listed) {
      if (are_equivalent(problem, earlier.labels, latent.labels)) latent.cost = earlier.cost;
    }
    problem.listed.push_back(latent);
  }
}

}  // namespace

Problem random_small_problem(Random& random) {
  const auto shape = random.pick<Shape>(
      {{1, 1, 1}, {1, 1, 2}, {3, 3, 1}, {1, 2, 2}, {1, 4, 2}, {1, 4, 3}, {1, 3, 4}, {2, 2, 2},
       {2, 2, 3}, {2, 2, 4}, {2, 3, 2}, {2, 3, 3}, {2, 4, 2}, {2, 5, 2}, {3, 1, 3}, {3, 2, 2},
       {3, 2, 3}, {3, 3, 2}, {4, 2, 2}, {4, 2, 2}, {5, 2, 2}, {6, 1, 2}});
  Problem problem = random_task(shape, random_kind(random), random);
  if (!random.one_in(4)) add_triple(problem, random);
  add_complexity(problem, random);
  if (random.one_in(5)) add_listed_class(problem, random);
  problem.beta = fraction(random.pick({0, 0, 0, 1, 3, 5, 5, 9, 10, 15}), 10);
  problem.lambda = fraction(random.pick({0, 1, 2, 5, 10, 10, 20, 40, 120}), 40);
  if (problem.has_costs() && random.one_in(3)) problem.budget = random_cost(random);
  return problem;
}

Problem random_search_problem(const Shape& shape, const std::string& measure, Random& random) {
  const auto kind = random.pick({Weights::kPowersOfTwo, Weights::kSmall, Weights::kSmall,
                                 Weights::kWide, Weights::kNearlyEqual});
  Problem problem = random_task(shape, kind, random);
  problem.complexity[measure] = 1;
  problem.beta = fraction(1, 2);
  problem.lambda = fraction(1, random.pick({2, 8, 50}));
  return problem;
}

}  // namespace exactinfo::oracle
