// The command against the brute force, on seeded random problems. A failure prints the case file.

#include <boost/test/unit_test.hpp>

#include "tests/oracle/case_text.hpp"
#include "tests/oracle/corners.hpp"
#include "tests/oracle/printed_value.hpp"
#include "tests/oracle/random_problem.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::oracle {
namespace {

using namespace testing;

constexpr int kCertificateDigits = 17;

struct Trial {
  Problem problem;
  std::string text;
  Expectation expected;
};

Trial make_trial(const Problem& problem, Random& random) {
  return {problem, case_text(problem, random), expectation(problem, random)};
}

/// Enumerated once, for all the tests that use them.
const std::vector<Trial>& small_trials() {
  static const std::vector<Trial> all = [] {
    std::vector<Trial> made;
    for (int index = 0; index < trials(500); ++index) {
      Random random(1, index);
      made.push_back(make_trial(random_small_problem(random), random));
    }
    return made;
  }();
  return all;
}

void check_values(const Workspace& workspace, const std::vector<Trial>& all) {
  for (const auto& trial : all) {
    BOOST_TEST_CONTEXT("the case is\n" << trial.text) {
      workspace.write("case.yaml", trial.text);
      const Quantities forms = check_eval(workspace, trial.expected.values);
      if (!forms.empty()) check_eval(workspace, forms);
    }
  }
}

void check_report(const PrintedCase& printed, const Expectation& expected) {
  BOOST_TEST(printed.recovered == expected.recovered);
  for (const auto& [id, allowed] : expected.verdicts) {
    BOOST_CHECK_MESSAGE(allowed.contains(printed.verdict(id)),
                        id << " should be " << *allowed.begin() << ", not " << printed.verdict(id));
  }
  // A statement about latents may show a name such as `loss` for a triple other than the case's.
  for (const char* name : {"I_star", "C_star", "margin", "B_bad", "alpha_minus", "alpha_plus"}) {
    for (const auto& [id, statement] : printed.statements) {
      if (statement.values.contains(name) && expected.values.contains(name)) {
        check_value(id + ": " + name, statement.values.at(name), expected.values.at(name),
                    kCertificateDigits);
      }
    }
  }
}

void check_verdicts_and_certificates(const Workspace& workspace, const std::vector<Trial>& all) {
  for (const auto& trial : all) {
    BOOST_TEST_CONTEXT("the case is\n" << trial.text) {
      workspace.write("case.yaml", trial.text);
      const Outcome outcome = workspace.run({"verify", "case.yaml", "--json"});
      BOOST_TEST(exits(outcome, kPassed));
      if (outcome.exit_code != kPassed) continue;
      check_report(printed_case(outcome), trial.expected);
      BOOST_TEST(exits(workspace.run({"check", "certificates/case.json", "--case", "case.yaml"}),
                       kPassed));
    }
  }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(oracle_agreement, Workspace)

BOOST_AUTO_TEST_CASE(small_problems_reach_every_corner) {
  std::map<std::string, int> counts;
  for (const auto& trial : small_trials()) {
    for (const auto& [corner, reached] : corners(trial.problem, trial.expected)) {
      counts[corner] += reached ? 1 : 0;
    }
  }
  for (const auto& [corner, count] : counts) {
    BOOST_CHECK_MESSAGE(count >= 3, corner << ": reached " << count << " times");
  }
}

BOOST_AUTO_TEST_CASE(values_and_exact_forms_of_small_problems) {
  check_values(*this, small_trials());
}

BOOST_AUTO_TEST_CASE(verdicts_and_certificates_of_small_problems) {
  check_verdicts_and_certificates(*this, small_trials());
}

// With 16,384 to 65,536 labellings, pruning and the division among threads come into play.
BOOST_AUTO_TEST_CASE(larger_classes_under_each_measure) {
  std::vector<Trial> all;
  for (int index = 0; index < trials(kMeasures.size()); ++index) {
    Random random(2, index);
    const auto shape = random.pick<Shape>(
        {{3, 3, 3}, {3, 5, 2}, {2, 7, 2}, {7, 2, 2}, {2, 5, 3}, {4, 4, 2}, {2, 4, 4}});
    const char* measure = kMeasures.at(index % kMeasures.size());
    all.push_back(make_trial(random_search_problem(shape, measure, random), random));
  }
  check_values(*this, all);
  check_verdicts_and_certificates(*this, all);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
