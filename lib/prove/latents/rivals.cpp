#include "lib/prove/latents/rivals.hpp"

#include <algorithm>
#include <numeric>

namespace exactinfo {
namespace {

/// Gives each output, from the heaviest, to the label that has least so far.
Latent even_split(const Source& source, std::size_t labels) {
  Latent latent(source.cells());
  std::vector<std::size_t> order(source.outputs());
  for (const std::size_t x : source.live_inputs()) {
    const auto weights = source.p[x].weights;
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order,
                             [&](std::size_t a, std::size_t b) { return weights[a] > weights[b]; });
    std::vector<Integer> loads(labels);
    for (const std::size_t y : order) {
      const auto lightest = std::ranges::min_element(loads);
      *lightest += weights[y];
      latent[source.cell(x, y)] = static_cast<Label>(lightest - loads.begin());
    }
  }
  return latent;
}

}  // namespace

std::vector<Latent> likely_rivals(const Setting& setting) {
  const Source& source = *setting.source;
  const Latent& strategy = *setting.strategy;
  const std::size_t labels = setting.labels.size;
  if (labels == 1) return {};
  std::vector<Latent> rivals;
  if (source.live_inputs().size() > 1) rivals.push_back(misaligned(strategy, source));
  rivals.emplace_back(source.cells());
  rivals.push_back(even_split(source, labels));

  const std::size_t lightest = std::ranges::min(source.live_cells(), {}, [&](std::size_t cell) {
    const std::size_t x = cell / source.outputs();
    return source.mu[0][x] * source.p[x][cell % source.outputs()];
  });
  rivals.emplace_back(strategy)[lightest] = static_cast<Label>((strategy[lightest] + 1) % labels);
  return rivals;
}

}  // namespace exactinfo
