#include "lib/information/hard_latent.hpp"

namespace exactinfo {

InducedPair::InducedPair(const Source& source, const Latent& latent, std::size_t labels)
    : router(source.inputs(), labels), decoder(source.inputs() * labels, source.outputs()) {
  for (std::size_t x = 0; x < source.inputs(); ++x) {
    if (!source.is_live(x)) continue;
    for (std::size_t y = 0; y < source.outputs(); ++y) {
      const Label z = latent[source.cell(x, y)];
      router.add(x, z, source.p[x].weights[y]);
      decoder.add((x * labels) + z, y, source.p[x].weights[y]);
    }
  }
}

void add_label_entropy(LogSum& sum, const Source& source, std::size_t x,
                       std::span<const Integer> branches) {
  const Row mu = source.mu[0];
  const Integer& total = source.p[x].sum;
  sum.over(mu.sum * total);
  for (const auto& branch : branches) sum.add(-1, mu.weights[x] * branch, branch);
  sum.add(1, mu.weights[x] * total, total);
}

Real latent_information(const Source& source, const Latent& latent, std::size_t labels, Unit unit) {
  LogSum sum;
  std::vector<Integer> branches;
  for (std::size_t x = 0; x < source.inputs(); ++x) {
    if (!source.is_live(x)) continue;
    branches.assign(labels, 0);
    for (std::size_t y = 0; y < source.outputs(); ++y) {
      branches[latent[source.cell(x, y)]] += source.p[x].weights[y];
    }
    add_label_entropy(sum, source, x, branches);
  }
  return {std::move(sum), unit};
}

Rational latent_cost(const Complexity& complexity, const Source& source, const Latent& latent,
                     std::size_t labels) {
  const InducedPair pair(source, latent, labels);
  return complexity.cost(pair.router, pair.decoder);
}

}  // namespace exactinfo
