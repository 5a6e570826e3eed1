// arb-sweep CASES.json: on each case of a list, from scratch, encloses the sides of the ELBO
// decomposition and of marginal fidelity.

#include <fmt/format.h>

#include "bench/peers/elbo_difference.hpp"
#include "bench/timing.hpp"

// Last, for its macros.
#include "bench/peers/arb_ball.hpp"

namespace {

using bench::Ball;
using bench::ElboCase;
using Terms = bench::ElboTerms<Ball>;

/// Finite wherever both gaps are.
Ball marginal_kl(const ElboCase& tables) {
  Ball total;
  const auto mu = bench::normalised<Ball>(tables.mu);
  for (std::size_t x = 0; x < mu.size(); ++x) {
    const auto p = bench::normalised<Ball>(tables.p[x]);
    const auto r = bench::normalised<Ball>(tables.r[x]);
    std::vector<Ball> mixture(p.size());
    for (std::size_t z = 0; z < r.size(); ++z) {
      if (tables.r[x][z] == 0) continue;
      const auto g = bench::normalised<Ball>(tables.g[x][z]);
      for (std::size_t y = 0; y < p.size(); ++y) mixture[y] += r[z] * g[y];
    }
    for (std::size_t y = 0; y < p.size(); ++y) {
      if (tables.p[x][y] > 0) total += mu[x] * p[y] * log(p[y] / mixture[y]);
    }
  }
  return total;
}

struct Totals {
  void expect_zero(const Ball& difference) {
    is_refuted = is_refuted || !difference.contains_zero();
    radius = std::max(radius, difference.radius());
  }

  bool is_refuted = false;
  double radius = 0;
};

/// Where a gap is infinite, so are both sides of its identities, and the bound holds unread.
void enclose(const ElboCase& tables, Totals& totals) {
  const Terms terms(tables);
  if (terms.dec_gap.is_finite) {
    totals.expect_zero(terms.log_likelihood.value + terms.entropy - terms.information +
                       terms.dec_gap.value);
  }
  if (terms.prior_gap.is_finite)
    totals.expect_zero(terms.rate.value - terms.information - terms.prior_gap.value);
  if (!terms.dec_gap.is_finite || !terms.prior_gap.is_finite) return;
  totals.expect_zero(bench::elbo_difference(tables, terms));
  const Ball slack = terms.dec_gap.value + terms.prior_gap.value - marginal_kl(tables);
  totals.is_refuted = totals.is_refuted || slack.is_negative();
  totals.radius = std::max(totals.radius, slack.radius());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "usage: arb-sweep CASES.json\n");
    return 2;
  }
  std::vector<ElboCase> cases;
  for (const auto& file : bench::read_case(argv[1])) cases.emplace_back(file);
  Totals totals;
  nlohmann::json line;
  line["seconds"] = bench::best_seconds([&] {
    for (const auto& tables : cases) enclose(tables, totals);
  });
  line["verdict"] = totals.is_refuted ? "refuted" : "undecided";  // a ball cannot prove equality
  line["values"] = {fmt::format("{}", totals.radius)};
  fmt::print("{}\n", line.dump());
}
