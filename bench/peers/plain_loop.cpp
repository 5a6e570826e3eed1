// plain-loop CASE.json COUNT: margin, B_bad, alpha_minus and alpha_plus over the first COUNT
// latents, visiting each in turn.

#include <fmt/format.h>

#include <array>
#include <limits>

#include "bench/peers/plain_latent.hpp"
#include "bench/timing.hpp"

namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kTie = 1e-12;  // doubles cannot tell an exact tie from a near one

/// Whether the latent is the strategy up to a permutation: two cells share a label in both or in
/// neither.
bool is_good(const std::vector<int>& latent, const std::vector<int>& strategy) {
  for (std::size_t cell = 1; cell < latent.size(); ++cell) {
    for (std::size_t other = 0; other < cell; ++other) {
      if ((latent[cell] == latent[other]) != (strategy[cell] == strategy[other])) return false;
    }
  }
  return true;
}

void advance(std::vector<int>& latent, int labels) {
  for (int& label : latent) {
    if (++label < labels) return;
    label = 0;
  }
}

std::array<double, 4> hard_quantities(bench::PlainScorer& score, const std::vector<int>& strategy,
                                      int labels, double alpha, std::int64_t count) {
  const auto reference = score(strategy);
  double margin = kInfinity, budget = kInfinity, alpha_minus = 0, alpha_plus = kInfinity;
  std::vector<int> latent(strategy.size());
  for (std::int64_t index = 0; index < count; ++index, advance(latent, labels)) {
    if (is_good(latent, strategy)) continue;
    const auto [information, cost] = score(latent);
    const double gain = information - reference.information;
    const double extra = cost - reference.cost;
    margin = std::min(margin, alpha * extra - gain);
    if (gain >= -kTie) budget = std::min(budget, cost);
    if (extra > kTie) alpha_minus = std::max(alpha_minus, gain / extra);
    if (extra < -kTie) alpha_plus = std::min(alpha_plus, gain / extra);
  }
  return {margin, budget, alpha_minus, alpha_plus};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    fmt::print(stderr, "usage: plain-loop CASE.json COUNT\n");
    return 2;
  }
  const auto file = bench::read_case(argv[1]);
  const std::int64_t count = std::stoll(argv[2]);
  const int labels = file.at("K");
  const double alpha = file.at("lambda").get<double>() / (1 - file.at("beta").get<double>());
  const std::vector<int> row = file.at("strategy");
  std::vector<int> strategy;
  for (std::size_t x = 0; x < file.at("p").at("weights").size(); ++x) {
    strategy.insert(strategy.end(), row.begin(), row.end());
  }
  bench::PlainScorer score(file);

  nlohmann::json line;
  std::array<double, 4> values{};
  line["seconds"] =
      bench::best_seconds([&] { values = hard_quantities(score, strategy, labels, alpha, count); });
  for (const double value : values) line["values"].push_back(fmt::format("{}", value));
  fmt::print("{}\n", line.dump());
}
