#include "lib/floats/quick_example.hpp"

#include <algorithm>

namespace exactinfo {
namespace {

constexpr double kVanishingLog = -2200;

LawEntries<Ball> entries_of(const std::vector<double>& row, bool holds_logs) {
  const std::size_t size = row.size();
  LawEntries<Ball> law{std::vector<Ball>(size), std::vector<Ball>(size), std::vector<bool>(size)};
  const double most = std::ranges::max(row);
  Ball total;
  for (std::size_t i = 0; i < size; ++i) {
    if (holds_logs && row[i] > -INFINITY) law.logs[i] = Ball{{row[i], 0}} - Ball{{most, 0}};
    law.has_mass[i] = holds_logs ? row[i] - most > kVanishingLog : row[i] > 0;
    if (!law.has_mass[i]) continue;
    law.probabilities[i] = holds_logs ? exp(law.logs[i]) : Ball{{row[i], 0}};
    total = total + law.probabilities[i];
  }
  const Ball share = Ball{{1, 0}} / total;
  const Ball log_total = log(total);
  for (std::size_t i = 0; i < size; ++i) {
    if (law.has_mass[i]) law.probabilities[i] = law.probabilities[i] * share;
    if (holds_logs && row[i] > -INFINITY) law.logs[i] = law.logs[i] - log_total;
    if (!holds_logs && row[i] > 0) law.logs[i] = log(law.probabilities[i]);
  }
  return law;
}

}  // namespace

std::optional<Example<Ball>> quick_example(const FloatRow& q, const FloatRow& r,
                                           const FloatRow& log_g) {
  const auto own = q.values();
  const auto prior = r.values();
  Example<Ball> example{entries_of(own, q.holds_logs()),
                        entries_of(prior, r.holds_logs()),
                        {},
                        {},
                        {},
                        own == prior && q.holds_logs() == r.holds_logs()};
  for (const double value : log_g.values()) {
    const std::size_t z = example.log_g.size();
    example.log_g.push_back({{value, 0}});
    if (own[z] > q.nothing() && (value == -INFINITY || prior[z] == r.nothing()))
      return std::nullopt;
    if (!example.q.has_mass[z]) continue;
    add_product(example.reconstruction, example.q.probabilities[z], -example.log_g[z]);
    if (!example.are_equal)
      add_product(example.rate, example.q.probabilities[z], example.q.logs[z] - example.r.logs[z]);
  }
  return example;
}

}  // namespace exactinfo
