// Free decoders against gradient descent on all three tables. A failure prints the case file.

#include <boost/test/unit_test.hpp>
#include <cmath>
#include "tests/oracle/training.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::oracle {

using namespace testing;

BOOST_FIXTURE_TEST_SUITE(oracle_training, Workspace)

BOOST_AUTO_TEST_CASE(no_trained_triple_beats_a_lower_bound) {
  constexpr double kRounding = 1e-11;
  const int count = trials(24);
  int nearly_optimal = 0;
  for (int index = 0; index < count; ++index) {
    Random random(14, index);
    const FreeProblem problem = random_free_problem(random);
    BOOST_TEST_CONTEXT("the case is\n" << case_text(problem)) {
      write("case.yaml", case_text(problem));
      const std::string margin = problem.is_weak ? "margin_weak" : "margin_strong";
      const std::string of_bad = "profiled_loss + (1 - beta)*" + margin;
      const auto all = printed_values(
          run({"eval", "case.yaml", "--json", "--time-limit", "2", of_bad, "min_loss"}));
      const auto hard = printed_values(run({"eval", "case.yaml", "--json", "--time-limit", "2",
                                            "--set", "encoders=hard", of_bad, "min_loss"}));
      bool is_near = true;
      for (const auto& [name, value] : all) {
        const double trained = trained_loss(problem, name == of_bad ? problem.delta : 0, random);
        BOOST_TEST(trained >= std::stod(value.lower) - kRounding,
                   name << " is beaten by " << trained);
        BOOST_TEST(std::stod(value.lower) <= std::stod(hard.at(name).upper));
        is_near = is_near && trained < std::stod(value.lower) + 0.01;
      }
      nearly_optimal += is_near ? 1 : 0;
    }
  }
  // Otherwise the descent or the bounds would be too weak to test anything.
  BOOST_TEST(nearly_optimal >= count / 2);
}

BOOST_AUTO_TEST_CASE(each_certificate_is_accepted) {
  for (int index = 0; index < trials(12); ++index) {
    Random random(15, index);
    write("case.yaml", case_text(random_free_problem(random)));
    BOOST_TEST_CONTEXT("the case is\n" << read("case.yaml")) {
      const Outcome outcome = run({"verify", "case.yaml", "--time-limit", "3"});
      BOOST_TEST((outcome.exit_code == kPassed || outcome.exit_code == kUndecided), outcome.err);
      BOOST_TEST(exits(run({"check", "certificates/case.json"}), kPassed));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
