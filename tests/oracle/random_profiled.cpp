#include "tests/oracle/random_profiled.hpp"

#include "tests/oracle/random_problem.hpp"

namespace exactinfo::oracle {
namespace {

using testing::Random;

/// Draws the tables of one problem, which share how often a weight is zero and how large it gets.
class Tables {
 public:
  explicit Tables(Random& random)
      : random_(random), rarity_of_zeros_(random.pick({4, 8, 30})), most_(random.pick({1, 3, 9})) {}

  Row row(int size) {
    Row weights(size);
    for (auto& weight : weights) {
      weight = random_.one_in(rarity_of_zeros_) ? 0 : random_.between(1, most_);
    }
    if (weights == Row(size)) weights[random_.below(size)] = 1;
    return normalised(weights);
  }

  Matrix matrix(int rows, int size) {
    Matrix table(rows);
    for (auto& entry : table) entry = row(size);
    return table;
  }

  Cube cube(int matrices, int rows, int size) {
    Cube table(matrices);
    for (auto& entry : table) entry = matrix(rows, size);
    return table;
  }

 private:
  Random& random_;
  int rarity_of_zeros_;
  int most_;
};

Labels random_hard_labels(const Problem& base, Random& random) {
  Labels labels(base.inputs, std::vector<int>(base.outputs));
  for (auto& row : labels) {
    for (auto& label : row) label = random.below(base.labels);
  }
  return labels;
}

Problem random_base(Tables& tables, Random& random) {
  const auto shape = random.pick<Shape>(
      {{1, 2, 2}, {1, 4, 3}, {2, 2, 2}, {2, 2, 3}, {2, 3, 2}, {3, 2, 2}, {2, 4, 2}, {1, 3, 4}});
  Problem base;
  base.inputs = shape.inputs;
  base.outputs = shape.outputs;
  base.labels = shape.labels;
  base.in_bits = random.one_in(2);
  base.mu = tables.row(base.inputs);
  base.p = tables.matrix(base.inputs, base.outputs);
  base.strategy = random_hard_labels(base, random);
  base.beta = fraction(random.pick({0, 1, 5, 9}), 10);
  base.lambda = fraction(random.pick({0, 1, 4, 16}), 16);
  return base;
}

}  // namespace

ProfiledProblem random_profiled_problem(Random& random) {
  Tables tables(random);
  ProfiledProblem problem;
  const Problem& base = problem.base = random_base(tables, random);
  const auto cost = [&] { return fraction(random.below(5), 2); };

  problem.has_hard_encoders = random.one_in(2);
  for (int left = problem.has_hard_encoders ? 0 : random.between(1, 4); left > 0; --left) {
    problem.encoders.push_back(random.one_in(3)
                                   ? one_hot(base, random_hard_labels(base, random))
                                   : tables.cube(base.inputs, base.outputs, base.labels));
  }
  for (int left = random.pick({0, 0, 1, 3}); left > 0; --left) {
    problem.routers.push_back(tables.matrix(base.inputs, base.labels));
    problem.router_costs.push_back(cost());
  }
  for (int left = random.between(1, 3); left > 0; --left) {
    problem.decoders.push_back(tables.cube(base.inputs, base.labels, base.outputs));
    problem.decoder_costs.push_back(cost());
  }
  if (random.one_in(3)) {
    const int decoder = random.below(static_cast<int>(problem.decoders.size()));
    problem.pair_costs[{0, decoder}] = cost();
  }
  if (random.one_in(2)) problem.induced_cost = cost();
  problem.delta = fraction(random.pick({1, 4, 8, 8, 12, 40}), 8);
  problem.uses_weak_distance = random.one_in(2);
  return problem;
}

}  // namespace exactinfo::oracle
