#pragma once

#include "lib/model/instance.hpp"
#include "tests/support/random.hpp"

namespace exactinfo::testing {

/// An instance with a strategy and a complexity, with about `cells` cells. It favours ties (equal
/// rows, equal weights), dead cells and inputs, and weights of very different sizes.
inline Instance random_hard_instance(Random& random, int cells) {
  const auto outputs = static_cast<std::size_t>(random.between(1, 4));
  const std::size_t inputs = std::max<std::size_t>(1, cells / outputs);
  const int largest = random.pick({1, 1, 2, 3, 20, 1'000'000'000});
  const auto row = [&](std::size_t size) {
    std::vector<Integer> weights(size);
    for (auto& weight : weights) weight = random.one_in(8) ? 0 : random.between(1, largest);
    Integer& live = weights[random.below(static_cast<int>(size))];
    live = random.one_in(20) ? shifted(1, 80) : std::max(live, Integer(1));
    return weights;
  };
  Instance instance;
  instance.unit = random.pick({Unit::nats, Unit::nats, Unit::bits});
  instance.inputs.size = inputs;
  instance.outputs.size = outputs;
  instance.labels.size = random.pick({2, 2, 3, 3, 4});
  Table p(inputs, outputs);
  const bool equal_rows = random.one_in(3);
  const auto shared = row(outputs);
  for (std::size_t x = 0; x < inputs; ++x) p.set_row(x, equal_rows ? shared : row(outputs));
  instance.source = {random.one_in(2) ? Table::uniform(1, inputs) : Table(inputs, row(inputs)), p};

  const bool same_everywhere = random.one_in(2);
  Latent& strategy = instance.strategy.emplace(inputs * outputs);
  for (std::size_t cell = 0; cell < strategy.size(); ++cell) {
    strategy[cell] = same_everywhere && cell >= outputs
                         ? strategy[cell - outputs]
                         : random.below(static_cast<int>(instance.labels.size));
  }
  const int first = random.below(6);
  instance.pricing.measures = {
      {static_cast<MeasureKind>(first), Rational(1, random.pick({1, 1, 7}))}};
  if (random.one_in(3)) {
    instance.pricing.measures.push_back(
        {static_cast<MeasureKind>((first + random.between(1, 5)) % 6), Rational(2, 5)});
  }
  instance.pricing.graph.shape =
      random.pick({Graph::Shape::complete, Graph::Shape::path, Graph::Shape::ring});
  instance.beta = random.pick<Rational>({0, 0, 0, {1, 2}, 1, 2});
  instance.lambda = random.pick<Rational>({0, {1, 100}, {1, 8}, {1, 2}, 3});
  return instance;
}

}  // namespace exactinfo::testing
