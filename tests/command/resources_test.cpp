// A case that needs more time or memory than there is gives bounds, and a certificate that checks.

#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/random.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

std::string random_case(int inputs, int outputs, int labels, int most_weight,
                        const std::string& more = "complexity: graph-tv\n") {
  Random random(1204, inputs);
  std::string text = "alpha: 1/100\np: {weights: [";
  for (int cell = 0; cell < inputs * outputs; ++cell) {
    text += cell % outputs == 0 ? "[" : "";
    text += std::to_string(random.between(1, most_weight));
    text += (cell + 1) % outputs == 0 ? "], " : ", ";
  }
  text += "]}\nstrategy: [";
  for (int y = 0; y < outputs; ++y) text += std::to_string(y % labels) + ", ";
  return text + "]\n" + more;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_resources, Workspace)

BOOST_AUTO_TEST_CASE(wide_rows_fit_in_a_gigabyte_and_end_no_other_case) {
  write("cases/a-wide.yaml", random_case(2, 12, 3, 12));
  write("cases/b-small.yaml", two_tasks());
  const Outcome outcome = run_capped({"verify", "cases", "--json", "--time-limit", "1"});
  BOOST_TEST(outcome.exit_code != kBadInput);
  const auto printed = printed_cases(outcome);
  BOOST_TEST(printed.at(0).verdict("elbo-decomposition") == "holds");
  BOOST_TEST(printed.at(1).recovered == "true");
  BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_search_past_the_memory_limit_gives_bounds) {
  write("case.yaml", random_case(2, 18, 2, 50) + "check: [penalized-recovery]\n");
  const Outcome outcome = run({"verify", "case.yaml", "--memory-limit", "20MB"});
  BOOST_TEST(mentions(outcome.out, "only bounds on margin"));
  BOOST_TEST(mentions(outcome.out, "--memory-limit"));
  BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
  BOOST_TEST(exits(run({"verify", "case.yaml", "--memory-limit", "20"}), kBadInput));
}

BOOST_AUTO_TEST_CASE(a_family_too_large_for_a_json_number_leaves_a_certificate_that_checks) {
  write("case.yaml",
        "tables: {P: 50}\nsweep: {over: [P], denominator: 1000000000}\n"
        "claims: {c: H(P) < 0}\nexpect: {c: refuted}\n");
  BOOST_TEST(exits(run({"verify", "case.yaml", "--time-limit", "0.2"}), kPassed));
  BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
}

BOOST_AUTO_TEST_CASE(many_inputs_that_are_stopped_leave_a_certificate_that_checks) {
  write("case.yaml", random_case(500, 4, 2, 1'000'000'000));
  const PrintedCase printed =
      printed_case(run({"verify", "case.yaml", "--json", "--time-limit", "0"}));
  BOOST_TEST(printed.verdict("induced-law") == "holds");
  BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_users_edge_measure_is_decided_as_the_equal_built_in_one_is) {
  const auto margin = [&](const char* measure) {
    write("case.yaml", random_case(3, 10, 2, 19, std::string("complexity: ") + measure + "\n"));
    return printed_values(run({"eval", "case.yaml", "margin", "--json"})).at("margin").exact;
  };
  BOOST_TEST(margin("{edge: abs(g - h)/2}").value_or("none") == margin("graph-tv").value());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
