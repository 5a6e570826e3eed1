// Listed and hard classes against the brute force. A failure prints the case file.

#include <boost/test/unit_test.hpp>

#include "tests/oracle/case_text.hpp"
#include "tests/oracle/printed_value.hpp"
#include "tests/oracle/random_profiled.hpp"

namespace exactinfo::oracle {
namespace {

using namespace testing;

struct ProfiledTrial {
  ProfiledProblem problem;
  std::string text;
  ProfiledExpectation expected;
};

const std::vector<ProfiledTrial>& profiled_trials() {
  static const std::vector<ProfiledTrial> all = [] {
    std::vector<ProfiledTrial> made;
    for (int index = 0; index < trials(120); ++index) {
      Random random(3, index);
      const ProfiledProblem problem = random_profiled_problem(random);
      made.push_back({problem, case_text(problem, random), profiled_expectation(problem)});
    }
    return made;
  }();
  return all;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(oracle_profiled, Workspace)

BOOST_AUTO_TEST_CASE(the_problems_reach_every_corner) {
  std::map<std::string, int> counts;
  for (const auto& [problem, text, expected] : profiled_trials()) {
    const Precise& margin = expected.values.at("margin_strong");
    const Precise& faithful = expected.values.at("faithful_lambda[strategy]");
    const bool has_free_router = problem.routers.empty() && problem.base.beta > 0;
    for (const auto& [corner, reached] : std::map<std::string, bool>{
             {"hard encoders and all routers", problem.has_hard_encoders && has_free_router},
             {"hard encoders in bits", problem.has_hard_encoders && problem.base.in_bits},
             {"listed encoders and routers", !problem.encoders.empty() && !problem.routers.empty()},
             {"a positive margin", margin > 0 && !margin.is_infinite()},
             {"a negative margin", margin < 0},
             {"a tie", margin == 0},
             {"an empty bad set", margin.is_infinite()},
             {"a strategy of infinite loss", margin.is_undefined()},
             {"margins that differ", expected.values.at("margin_weak") > margin},
             {"a finite faithful_lambda", faithful > 0 && !faithful.is_infinite()}}) {
      counts[corner] += reached ? 1 : 0;
    }
  }
  for (const auto& [corner, count] : counts) {
    BOOST_CHECK_MESSAGE(count >= 3, corner << ": reached " << count << " times");
  }
}

BOOST_AUTO_TEST_CASE(values_and_exact_forms) {
  for (const auto& trial : profiled_trials()) {
    BOOST_TEST_CONTEXT("the case is\n" << trial.text) {
      write("case.yaml", trial.text);
      const Quantities forms = check_eval(*this, trial.expected.values);
      if (!forms.empty()) check_eval(*this, forms);
    }
  }
}

BOOST_AUTO_TEST_CASE(verdicts_and_certificates) {
  for (const auto& [problem, text, expected] : profiled_trials()) {
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text);
      const Outcome outcome = run({"verify", "case.yaml", "--json"});
      BOOST_TEST(exits(outcome, kPassed));
      if (outcome.exit_code != kPassed) continue;
      const PrintedCase printed = printed_case(outcome);
      for (const auto& [id, verdict] : expected.verdicts) {
        BOOST_TEST(printed.verdict(id) == verdict, id << " should be " << verdict);
      }
      if (!expected.values.at("margin_strong").is_undefined()) {
        BOOST_TEST(printed.recovered == (expected.recovered ? "true" : "false"));
      }
      BOOST_TEST(exits(run({"check", printed.certificate, "--case", "case.yaml"}), kPassed));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
