#include "lib/information/rounded_laws.hpp"

#include <numeric>
#include "lib/information/complexity.hpp"

namespace exactinfo {
namespace {

/// A rational table near the given one. `error` is raised to the distance of each entry.
Table rounded(const LogTable& table, int bits, Enclosure& error) {
  const std::vector<Enclosure> logs = table.logs.enclose(bits);
  const std::size_t columns = table.support.columns();
  Table result(table.support.rows(), columns);
  for (std::size_t row = 0; row < result.rows(); ++row) {
    if (!table.support[row].exists()) continue;
    std::vector<Enclosure> entries(columns);
    std::vector<Integer> weights(columns);
    for (std::size_t i = 0; i < columns; ++i) {
      if (table.support[row].is_positive(i)) entries[i] = exp(logs[(row * columns) + i]);
      if (entries[i].has_lower_end())
        weights[i] = std::max(Integer(0), entries[i].scaled_floor(bits));
    }
    // Rows with one sum keep the exact cost short.
    const Integer total = std::accumulate(weights.begin(), weights.end(), Integer(0));
    *std::ranges::max_element(weights) += power(2, bits) - total;
    result.set_row(row, weights);
    for (std::size_t i = 0; i < columns; ++i)
      error = max(error, abs(entries[i] - Enclosure::of(result[row][i], bits)));
  }
  return result;
}

}  // namespace

// If each entry moves by at most e within [0, 1], then |a - b|/2, (a - b)² and a² each move by at
// most 4e. No measure has more than K·outputs such terms for each edge or each input.
Real cost_of_laws(const Setting& setting, const Pricing& pricing, LogTable router,
                  LogTable decoder) {
  return Real::computed(
      [setting, pricing, router = std::move(router), decoder = std::move(decoder)](int bits) {
        const Complexity complexity(setting, pricing);
        Rational places = setting.inputs.size;
        for (const Edge& edge : complexity.edges()) places += edge.weight;
        Rational weight;
        for (const WeightedMeasure& measure : pricing.measures) weight += measure.weight;
        const Rational slope = 4 * weight * places * (setting.labels.size * setting.outputs.size);

        Enclosure error;
        const Table near_router = rounded(router, bits, error);
        const Table near_decoder = rounded(decoder, bits, error);
        const Enclosure reach = error * Enclosure::of(slope, bits);
        return Enclosure::of(complexity.cost(near_router, near_decoder), bits) +
               Enclosure::span(-reach, reach);
      });
}

}  // namespace exactinfo
