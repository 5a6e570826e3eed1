#include "lib/information/distance.hpp"

#include "lib/base/cancellation.hpp"
#include "lib/information/entropy.hpp"

namespace exactinfo {

void add_variation(LogSum& sum, std::span<const Integer> masses, std::size_t size) {
  std::vector<Integer> column(size);
  for (std::size_t i = 0; i < size; ++i) {
    heed_cancellation(size);
    add_entropy(sum, masses.subspan(i * size, size));
    for (std::size_t j = 0; j < size; ++j) column[j] = masses[(j * size) + i];
    add_entropy(sum, column);
  }
}

Real d_weak(const Encoding& law, const Latent& strategy) {
  return law.expectation([&](LogSum& sum, std::size_t x) {
    add_variation(sum, marginal_at(law, &strategy, kZ | kS, x), law.labels());
    return true;
  });
}

Real d_strong(const Encoding& law, const Latent& strategy) {
  const Table pooled = pooled_marginal(law, &strategy, kZ | kS);
  LogSum sum;
  sum.over(pooled[0].sum);
  add_variation(sum, pooled[0].weights, law.labels());
  return {std::move(sum), law.unit()};
}

}  // namespace exactinfo
