// What the command says about samples, against the brute force. A failure prints the case file.

#include <boost/test/unit_test.hpp>
#include <cmath>

#include "tests/oracle/case_text.hpp"
#include "tests/oracle/printed_value.hpp"
#include "tests/oracle/random_problem.hpp"
#include "tests/oracle/random_profiled.hpp"
#include "tests/oracle/sampling.hpp"

namespace exactinfo::oracle {
namespace {

using namespace testing;

struct SampleTrial {
  Problem base;
  std::string prefix;  ///< Of the names of its quantities.
  std::string text;
  Contest contest;
};

const std::vector<SampleTrial>& sample_trials() {
  static const std::vector<SampleTrial> all = [] {
    std::vector<SampleTrial> made;
    for (int index = 0; index < trials(150); ++index) {
      Random random(5, index);
      const Problem latents = random_small_problem(random);
      if (latents.has_costs())
        made.push_back({latents, "", case_text(latents, random), latent_contest(latents)});
      const ProfiledProblem triples = random_profiled_problem(random);
      if (triples.routers.empty() && triples.base.beta > 0) continue;
      const Contest contest = triple_contest(triples);
      if (!contest.mean(contest.contenders.front()).is_infinite())
        made.push_back({triples.base, "profiled_", case_text(triples, random), contest});
    }
    return made;
  }();
  return all;
}

/// Counts how often each corner is met, so that a test cannot pass by missing it.
class SampleCorners {
 public:
  void note(const std::string& corner, bool is_met) { counts_[corner] += is_met ? 1 : 0; }
  void check() const {
    BOOST_TEST(!counts_.empty());
    for (const auto& [corner, count] : counts_) BOOST_TEST(count >= 3, corner << ": " << count);
  }

 private:
  std::map<std::string, int> counts_;
};

/// The `observed` key, for counts of the live cells.
std::string observed_line(const Problem& problem, const std::vector<int>& counts) {
  std::string line = "observed: [";
  auto next = counts.begin();
  for (int x = 0; x < problem.inputs; ++x) {
    for (int y = 0; y < problem.outputs; ++y)
      line += (y == 0 ? "[" : ", ") + std::to_string(problem.is_live(x, y) ? *next++ : 0);
    line += x + 1 < problem.inputs ? "], " : "]";
  }
  return line + "]\n";
}

Problem two_tasks_problem() {
  Problem problem;
  problem.inputs = problem.labels = 2;
  problem.outputs = 4;
  problem.mu = normalised({1, 1});
  problem.p = {normalised({1, 1, 3, 1}), normalised({2, 2, 1, 1})};
  problem.strategy.assign(2, {0, 0, 1, 1});
  problem.complexity["graph-tv"] = 1;
  problem.beta = fraction(1, 2);
  problem.lambda = fraction(1, 8);
  return problem;
}

/// Each input is repeated.
Problem repeated(Problem problem, int copies) {
  const Problem once = problem;
  for (int copy = 1; copy < copies; ++copy) {
    problem.p.insert(problem.p.end(), once.p.begin(), once.p.end());
    problem.strategy.insert(problem.strategy.end(), once.strategy.begin(), once.strategy.end());
  }
  problem.inputs *= copies;
  problem.mu = normalised(Row(problem.inputs, 1));
  return problem;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(oracle_sampling, Workspace)

BOOST_AUTO_TEST_CASE(failure_probabilities_are_those_of_all_sequences) {
  SampleCorners corners;
  for (const auto& [base, prefix, text, contest] : sample_trials()) {
    int samples = 1;
    while (samples < 7 && std::pow(contest.law.size(), samples + 1) *
                                  static_cast<double>(contest.contenders.size()) <=
                              30'000)
      ++samples;
    BOOST_TEST_CONTEXT(samples << " samples of\n" << text) {
      const auto [probability, has_tie] = failure_by_sequences(contest, samples);
      write("case.yaml", text + "samples: " + std::to_string(samples) + "\n");
      const std::string name = prefix + "failure_probability";
      BOOST_TEST(mentions(
          run({"eval", "case.yaml", name + " == " + probability.get_str(), name}).out, ": true"));
      const bool is_mixed = probability != 0 && probability != 1;
      corners.note(prefix + "failure on some samples", is_mixed);
      corners.note(prefix + "ties", has_tie);
      corners.note("infinite losses", is_mixed && contest.half_range().is_infinite());
      corners.note("several good triples", is_mixed && std::ranges::count(contest.contenders, true,
                                                                          &Contender::is_good) > 1);
    }
  }
  corners.check();
}

BOOST_AUTO_TEST_CASE(failure_probabilities_agree_with_a_simulation) {
  constexpr int kRepeats = 10'000;
  Random random(6, 0);
  const Contest contest = latent_contest(two_tasks_problem());
  // The last size is too large to enumerate, so it tests the bounds.
  for (const int samples : {6, 30, 500}) {
    const double share = simulated_failure(contest, samples, kRepeats, random);
    const double noise = 4 * std::sqrt(share * (1 - share) / kRepeats);
    const PrintedValue printed =
        printed_values(run({"eval", example("empirical"), "failure_probability", "--json", "--set",
                            "samples=" + std::to_string(samples)}))
            .at("failure_probability");
    BOOST_TEST(printed.exact.has_value() == (samples < 500));
    BOOST_TEST(std::stod(printed.lower) <= share + noise);
    BOOST_TEST(share - noise <= std::stod(printed.upper));
  }
}

BOOST_AUTO_TEST_CASE(sample_sizes_are_the_least_that_meet_their_bounds) {
  SampleCorners corners;
  for (const auto& [base, prefix, text, contest] : sample_trials()) {
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text + "eta: 1/20\n");
      const auto values = printed_values(run(
          {"eval", "case.yaml", prefix + "sample_bound", prefix + "certified_samples", "--json"}));
      const std::string bound = values.at(prefix + "sample_bound").exact.value_or("bounds");
      const std::string certified =
          values.at(prefix + "certified_samples").exact.value_or("bounds");
      const bool has_gap = base.beta < 1 && contest.gap() > 0;
      if (has_gap && !contest.half_range().is_infinite()) {
        const Precise least = hoeffding_samples(contest, fraction(1, 20));
        BOOST_TEST((Precise::parse(bound) >= least), bound << " against " << least.text());
        BOOST_TEST((bound == "1" || Precise::parse(bound) - 1 < least),
                   bound << " against " << least.text());
        corners.note(prefix + "sample_bound", least > 1);
      } else {
        BOOST_TEST(bound == "undefined");
      }
      if (!has_gap) BOOST_TEST(certified == "undefined");
      // Floating point cannot follow the rates of a narrower gap.
      if (!has_gap || contest.gap() < fraction(1, 1000)) continue;
      BOOST_TEST(chernoff_sum(contest, std::stold(certified)) <= 0.05 + 1e-9);
      if (certified != "1")
        BOOST_TEST(chernoff_sum(contest, std::stold(certified) - 1) > 0.05 - 1e-9);
      corners.note(prefix + "certified_samples", certified != "1");
    }
  }
  corners.check();
}

BOOST_AUTO_TEST_CASE(observed_samples_have_the_same_deviation_and_minimisers) {
  SampleCorners corners;
  Random random(7, 0);
  for (const auto& [base, prefix, text, contest] : sample_trials()) {
    if (contest.half_range().is_infinite()) continue;
    const int size = random.pick({1, 10, 100'000});
    std::vector<int> counts;
    for (const auto& mass : contest.law)
      counts.push_back(static_cast<int>(mass.get_d() * size) + random.below(2));
    ++counts.front();
    const std::string whole = text + observed_line(base, counts) + "check: [observed-sample]\n";
    BOOST_TEST_CONTEXT("the case is\n" << whole) {
      write("case.yaml", whole);
      const Observation seen = observe(contest, counts);
      const PrintedStatement printed =
          printed_case(run({"verify", "case.yaml", "--json"})).statements.at("observed-sample");
      check_value("deviation", printed.values.at(prefix + "deviation"), seen.deviation, 17);
      check_value("good", printed.values.at(prefix + "good_minimisers"), seen.good_minimisers, 17);
      check_value("bad", printed.values.at(prefix + "bad_minimisers"), seen.bad_minimisers, 17);
      const bool is_covered = base.beta < 1 && seen.deviation * 2 < contest.gap();
      BOOST_TEST(printed.verdict == (is_covered ? "holds" : "vacuous"));
      corners.note(prefix + "covered", is_covered);
      corners.note(prefix + "not covered", !is_covered);
    }
  }
  corners.check();
}

// A range is attained at two cells, and the cost cancels in it. So two copies of each input have
// the same s as any greater number.
BOOST_AUTO_TEST_CASE(s_is_exact_for_a_class_too_large_to_list) {
  for (int index = 0; index < trials(12); ++index) {
    Random random(8, index);
    const auto shape = random.pick<Shape>({{1, 4, 2}, {1, 3, 3}, {2, 2, 2}, {2, 3, 2}});
    const Problem problem = random_search_problem(shape, "norm", random);
    const std::string text = case_text(repeated(problem, 6), random);
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text + "eta: 1/20\nsamples: 1\ncheck: [class-bounds]\n");
      const PrintedStatement printed =
          printed_case(run({"verify", "case.yaml", "--json"})).statements.at("class-bounds");
      BOOST_TEST(mentions(printed.method, "bounds for the rest"));
      check_value("s", printed.values.at("s"), latent_contest(repeated(problem, 2)).half_range(),
                  17);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
