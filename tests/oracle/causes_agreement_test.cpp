// The causes against the brute force, and the remedies tried. A failure prints the case file.

#include <boost/test/unit_test.hpp>

#include "tests/oracle/case_text.hpp"
#include "tests/oracle/causes.hpp"
#include "tests/oracle/random_problem.hpp"
#include "tests/oracle/random_profiled.hpp"
#include "tests/support/remedy.hpp"

namespace exactinfo::oracle {
namespace {

using namespace testing;

/// With no tables that fix K, and the strategy's labels in order of use, so that K can be lowered.
Problem with_free_labels(Problem problem) {
  problem.q.clear();
  problem.r.clear();
  problem.g.clear();
  if (!problem.listed.empty()) return problem;
  std::map<int, int> order;
  for (int x = 0; x < problem.inputs; ++x) {
    for (int y = 0; y < problem.outputs; ++y) {
      int& label = problem.strategy[x][y];
      label = problem.is_live(x, y) ? order.emplace(label, order.size()).first->second : 0;
    }
  }
  return problem;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(oracle_causes, Workspace)

BOOST_AUTO_TEST_CASE(latents) {
  std::set<std::string> met;
  int remedies = 0;
  for (int index = 0; index < trials(250); ++index) {
    Random random(9, index);
    const Problem problem = with_free_labels(random_small_problem(random));
    if (!problem.has_costs()) continue;
    const std::string text = case_text(problem, random);
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text);
      std::set<std::string> ids;
      for (const auto& [id, cause] : printed_case(run({"verify", "case.yaml", "--json"})).causes) {
        ids.insert(id);
        if (cause.remedy.empty()) continue;
        BOOST_TEST(remedy_works(*this, text, cause.remedy));
        ++remedies;
      }
      const auto expected = latent_causes(problem);
      BOOST_CHECK_EQUAL_COLLECTIONS(ids.begin(), ids.end(), expected.begin(), expected.end());
      met.merge(ids);
    }
  }
  BOOST_TEST(met.size() == 8U);
  BOOST_TEST(remedies >= 20);
}

BOOST_AUTO_TEST_CASE(encoders) {
  int gaps = 0;
  int remedies = 0;
  for (int index = 0; index < trials(120); ++index) {
    Random random(10, index);
    const ProfiledProblem problem = random_profiled_problem(random);
    const std::string text = case_text(problem, random);
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text);
      const auto causes = printed_case(run({"verify", "case.yaml", "--json"})).causes;
      const ProfiledExpectation expected = profiled_expectation(problem);
      const bool fails = !expected.recovered || expected.values.at("margin_strong").is_undefined();
      BOOST_TEST(causes.contains("variational-gap") == (fails && expected.has_variational_gap));
      for (const auto& [id, cause] : causes) {
        ++gaps;
        if (cause.remedy.empty()) continue;
        BOOST_TEST(remedy_works(*this, text, cause.remedy));
        ++remedies;
      }
    }
  }
  BOOST_TEST(gaps >= 10);
  BOOST_TEST(remedies >= 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
