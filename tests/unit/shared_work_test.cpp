// A sweep keeps what it has worked out about the tables that did not change. That must give the
// results of examining each instance afresh.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/test/unit_test.hpp>

#include "lib/case/case_reader.hpp"
#include "lib/case/yaml.hpp"
#include "tests/support/random.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo::testing {
namespace {

/// Each claim depends on other tables than the rest, and is true on only some instances.
constexpr std::string_view kSetting = R"(
inputs: 2
outputs: 2
K: 2
beta: [1/4, 1/2]
lambda: 1/8
complexity: graph-tv
claims:
  source: H(Y|X) > 1/3
  encoder: I(Y;Z|X) > 1/8
  router: prior_gap > 1/4
  decoder: dec_gap > 1/2
  triple: loss > 1
  strategy: I_star > 1/4
  distance: d_weak < d_strong
  latents: margin > 0
  named: KL(P||Q) > H(Y|X)
tables: {P: 2, Q: [1/3, 2/3]}
)";

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kTablesAtRest{{
    {"mu", "[1/3, 2/3]"},
    {"p", "[[1/2, 1/2], [1/4, 3/4]]"},
    {"strategy", "[0, 1]"},
    {"q", "[[[1, 0], [1/3, 2/3]], [[1/2, 1/2], [0, 1]]]"},
    {"r", "[[1/2, 1/2], [1/5, 4/5]]"},
    {"g", "[[[2/3, 1/3], [1/4, 3/4]], [[1/2, 1/2], [1/9, 8/9]]]"},
}};

Family random_family(Random& random) {
  std::string text(kSetting);
  std::vector<std::string_view> swept{"P"};
  for (const auto& [key, table] : kTablesAtRest) {
    if (random.one_in(2)) {
      swept.push_back(key);
    } else {
      text += fmt::format("{}: {}\n", key, table);
    }
  }
  if (random.one_in(3)) text += "encoders: hard\ninduced_pairs: strategy\ndelta: 1/2\n";
  if (random.one_in(3)) text += "samples: 2\neta: 1/4\n";
  text += fmt::format("sweep: {{over: [{}], denominator: {}{}}}\n", fmt::join(swept, ", "),
                      random.between(1, 3), random.one_in(4) ? ", random: 100" : "");
  return *read_case(parse_yaml(text, "family"), "family").instance.family;
}

std::vector<std::array<std::uint64_t, 4>> fresh_counts(const Family& family, Range range) {
  std::vector<std::array<std::uint64_t, 4>> counts;
  for (std::uint64_t number = range.begin; number < range.end; ++number) {
    const Instance instance = instance_at(family, number);
    const Control control;
    Examination fresh(instance, control);
    counts.resize(fresh.agenda.checks.size());
    for (std::size_t i = 0; i < counts.size(); ++i)
      ++counts[i].at(static_cast<std::size_t>(fresh.judge(i, Judgement::Detail::full).verdict));
  }
  return counts;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shared_work)

BOOST_AUTO_TEST_CASE(a_sweep_counts_as_fresh_instances_do) {
  for (int trial = 0; trial < trials(25); ++trial) {
    Random random(1301, trial);
    const Family family = random_family(random);
    const Control control;
    Sweeper sweeper(family, control);
    const std::uint64_t size = at_most_instances(family.size());
    // One sweeper takes several ranges, so that it meets tables which it has seen before.
    for (int round = 0; round < 4; ++round) {
      const std::uint64_t begin = random.below(static_cast<int>(std::min(size, 1UL << 30U)));
      const Range range{begin, std::min(size, begin + 40)};
      const Tally shared = sweeper.examine(range);
      const auto fresh = fresh_counts(family, range);
      for (std::size_t i = 0; i < fresh.size(); ++i) {
        BOOST_TEST(shared.statements.at(i).counts == fresh[i],
                   "trial " << trial << ", " << sweeper.ids()[i]);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
