// The counts of sweeps against a plain enumeration in doubles. At these denominators a difference
// is either 0 or far above rounding, which `Count` asserts.

#include <boost/test/unit_test.hpp>
#include <cmath>
#include <functional>

#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

using Row = std::vector<double>;
using Rows = std::vector<Row>;

/// Every law on `size` symbols in multiples of 1/denominator.
Rows grid(int size, int denominator) {
  Rows laws;
  Row law(size);
  const std::function<void(int, int)> fill = [&](int at, int left) {
    for (int units = at + 1 == size ? left : 0; units <= left; ++units) {
      law[at] = static_cast<double>(units) / denominator;
      at + 1 == size ? laws.push_back(law) : fill(at + 1, left - units);
    }
  };
  fill(0, denominator);
  return laws;
}

/// Visits every way to take one row from each grid.
void for_each_choice(const std::vector<Rows>& grids,
                     const std::function<void(const Rows&)>& visit) {
  Rows chosen(grids.size());
  const std::function<void(std::size_t)> choose = [&](std::size_t at) {
    if (at == grids.size()) return visit(chosen);
    for (const Row& row : grids[at]) {
      chosen[at] = row;
      choose(at + 1);
    }
  };
  choose(0);
}

double term(double mass, double above, double below) {
  return mass == 0 ? 0 : mass * std::log(above / below);
}

double kl(const Row& p, const Row& q) {
  double sum = 0;
  for (std::size_t i = 0; i < p.size(); ++i) sum += term(p[i], p[i], q[i]);
  return sum;
}

/// How `left <= right` fares.
struct Count {
  void add(double left, double right) {
    const double gap = std::abs(left - right);
    const bool is_tie = gap < 1e-12;
    if (!is_tie && gap < 1e-7) BOOST_FAIL("too close to call in doubles");
    ++verdicts[is_tie || left <= right ? "holds" : "refuted"];
    equalities += is_tie ? 1 : 0;
  }

  void compare(const PrintedStatement& printed) const {
    for (const auto& [verdict, count] : verdicts) BOOST_TEST_CONTEXT(verdict) {
        BOOST_TEST(printed.counts.at(verdict) == count);
      }
    BOOST_TEST(printed.values.at("equalities").exact.value() == std::to_string(equalities));
  }

  std::map<std::string, int> verdicts{
      {"vacuous", 0}, {"holds", 0}, {"undecided", 0}, {"refuted", 0}};
  int equalities = 0;
};

struct Gaps {
  /// One input's six binary rows: p, two of q, r, and two of g.
  void add(double mu, const Row* rows) {
    if (mu == 0) return;
    const Row& p = rows[0];
    const Row* q = rows + 1;
    const Row& r = rows[3];
    const Row* g = rows + 4;
    Row mixture(2);
    for (int z = 0; z < 2; ++z) {
      const double branch = p[0] * q[0][z] + p[1] * q[1][z];
      prior += term(mu * branch, branch, r[z]);
      for (int y = 0; y < 2; ++y) {
        decoder += term(mu * p[y] * q[y][z], p[y] * q[y][z], branch * g[z][y]);
        mixture[y] += r[z] * g[z][y];
      }
    }
    marginal += mu * kl(p, mixture);
  }

  double marginal = 0;
  double decoder = 0;
  double prior = 0;
};

/// I(a;b|c) of a law on four bits, where each argument is a mask of bits.
double information(const Row& law, unsigned a, unsigned b, unsigned c = 0) {
  const auto entropy = [&](unsigned mask) {
    Row marginal(law.size());
    for (unsigned outcome = 0; outcome < law.size(); ++outcome)
      marginal[outcome & mask] += law[outcome];
    return -kl(marginal, Row(law.size(), 1));
  };
  return entropy(a | c) + entropy(b | c) - entropy(a | b | c) - entropy(c);
}

struct Counting : Workspace {
  [[nodiscard]] std::map<std::string, PrintedStatement> sweep(const std::string& path) const {
    return printed_case(run({"verify", path, "--json"})).statements;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(oracle_sweep_counts, Counting)

BOOST_AUTO_TEST_CASE(the_example) {
  Count plain;
  Count weighted;
  for_each_choice(std::vector(6, grid(2, 2)), [&](const Rows& rows) {
    Gaps gaps;
    gaps.add(1, rows.data());
    plain.add(gaps.marginal, gaps.decoder + gaps.prior);
    weighted.add(gaps.marginal, gaps.decoder + gaps.prior / 2);
  });
  const auto printed = sweep(example("sweep"));
  plain.compare(printed.at("claim-1"));
  weighted.compare(printed.at("claim-2"));
}

// Each claim depends on other tables, so a value kept after its table has changed would show.
BOOST_AUTO_TEST_CASE(two_inputs_with_a_denominator_for_each_table) {
  write("case.yaml",
        "inputs: 2\noutputs: 2\nK: 2\ncheck: []\n"
        "sweep: {over: {mu: 3, p: 2, q: 1, r: 2, g: 2}}\n"
        "claims: [dec_gap <= 1/3, prior_gap <= 1/3, marginal_kl <= 1/5, dec_gap >= prior_gap]\n");
  const Rows sure = grid(2, 1);
  const Rows halves = grid(2, 2);
  std::vector<Rows> grids{grid(2, 3)};
  for (int x = 0; x < 2; ++x)
    grids.insert(grids.end(), {halves, sure, sure, halves, halves, halves});
  std::map<std::string, Count> counts;
  for_each_choice(grids, [&](const Rows& rows) {
    Gaps gaps;
    for (int x = 0; x < 2; ++x) gaps.add(rows[0][x], &rows[1 + 6 * x]);
    counts["claim-1"].add(gaps.decoder, 1.0 / 3);
    counts["claim-2"].add(gaps.prior, 1.0 / 3);
    counts["claim-3"].add(gaps.marginal, 1.0 / 5);
    counts["claim-4"].add(gaps.prior, gaps.decoder);
  });
  const auto printed = sweep("case.yaml");
  for (const auto& [id, count] : counts) BOOST_TEST_CONTEXT(id) {
      count.compare(printed.at(id));
    }
}

BOOST_AUTO_TEST_CASE(a_joint_law) {
  enum Bit : unsigned char { kA = 1, kB = 2, kC = 4, kD = 8 };
  Count count;
  for (const Row& law : grid(16, 4)) {
    count.add(
        information(law, kA, kB),
        information(law, kA, kB, kC) + information(law, kA, kB, kD) + information(law, kC, kD));
  }
  count.compare(sweep(example("counterexamples/ingleton")).at("ingleton"));
}

BOOST_AUTO_TEST_CASE(named_tables_under_a_hypothesis) {
  Count count;
  for_each_choice(std::vector(3, grid(3, 6)), [&](const Rows& laws) {
    const double direct = kl(laws[0], laws[2]);
    if (std::isinf(direct)) {
      ++count.verdicts["vacuous"];
    } else {
      count.add(direct, kl(laws[0], laws[1]) + kl(laws[1], laws[2]));
    }
  });
  count.compare(sweep(example("counterexamples/kl-triangle")).at("triangle"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
