#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

/// Two cases in suite/, and their certificates in base/.
struct Baseline : Workspace {
  Baseline() {
    write("suite/tasks.yaml", two_tasks());
    write("suite/more/coin.yaml", coin("claims: {fair: H(Y) == log(2)}\n"));
    BOOST_TEST_REQUIRE(exits(run({"verify", "suite", "--out", "base"}), kPassed));
  }

  [[nodiscard]] Outcome compare() const { return run({"verify", "suite", "--baseline", "base"}); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_baseline, Baseline)

BOOST_AUTO_TEST_CASE(an_unchanged_suite_passes) { BOOST_TEST(exits(compare(), kPassed)); }

BOOST_AUTO_TEST_CASE(the_cases_of_the_repository_match_their_stored_certificates) {
  BOOST_TEST(
      exits(run({"verify", source_path("cases"), "--baseline", source_path("cases/certificates")}),
            kPassed));
}

BOOST_AUTO_TEST_CASE(other_witnesses_of_the_same_values_pass) {
  // The same tasks, with their outputs in another order.
  write("suite/tasks.yaml",
        "p: [[1/2, 1/6, 1/6, 1/6], [1/6, 1/3, 1/6, 1/3]]\nstrategy: [0, 1, 0, 1]\n"
        "complexity: graph-tv\nbeta: 1/2\nlambda: 1/8\n");
  BOOST_TEST(exits(compare(), kPassed));
}

BOOST_AUTO_TEST_CASE(a_changed_verdict_fails) {
  write("suite/tasks.yaml", two_tasks("beta: 1/2\nlambda: 1/8\nbudget: 1\n"));
  const Outcome outcome = compare();
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "budget-interval"));
}

BOOST_AUTO_TEST_CASE(a_value_that_changes_beyond_its_printed_digits_fails) {
  write("suite/tasks.yaml", two_tasks("beta: 1/2\nlambda: 0.12500000000000000000001\n"));
  const Outcome outcome = run({"verify", "suite/tasks.yaml", "--baseline", "base", "--json"});
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(!printed_case(outcome).failures.empty());
}

BOOST_AUTO_TEST_CASE(a_lost_statement_fails) {
  write("suite/more/coin.yaml", coin());
  const Outcome outcome = compare();
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "fair"));
}

BOOST_AUTO_TEST_CASE(a_lost_case_fails_unless_a_single_file_was_named) {
  remove("suite/more/coin.yaml");
  const Outcome outcome = compare();
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out + outcome.err, "coin"));
  BOOST_TEST(exits(run({"verify", "suite/tasks.yaml", "--baseline", "base"}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_new_statement_is_only_a_note) {
  write("suite/more/coin.yaml", coin("claims: {fair: H(Y) == log(2), fresh: rate > 0}\n"));
  const Outcome outcome = compare();
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out + outcome.err, "fresh"));
}

BOOST_AUTO_TEST_CASE(a_damaged_baseline_does_not_pass) {
  write("base/tasks.json", read("base/tasks.json").substr(0, 100));
  BOOST_TEST(exits(compare(), kFailed));
}

BOOST_AUTO_TEST_CASE(the_baseline_is_written_only_on_request) {
  const std::string before = read("base/tasks.json");
  write("suite/tasks.yaml", two_tasks("alpha: 1/5\n"));
  write("suite/new.yaml", coin());
  BOOST_TEST(exits(compare(), kFailed));
  // Not even when it is also named as the output folder.
  BOOST_TEST(run({"verify", "suite", "--baseline", "base", "--out", "./base/"}).exit_code != 0);
  BOOST_CHECK(read("base/tasks.json") == before);
  BOOST_TEST(!exists("base/new.json"));

  BOOST_TEST(exits(run({"verify", "suite", "--baseline", "base", "--update-baseline"}), kPassed));
  BOOST_TEST(exits(run({"check", "base/tasks.json", "base/new.json", "--case", "suite"}), kPassed));
  BOOST_TEST(exits(compare(), kPassed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
