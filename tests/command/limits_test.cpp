// Work that cannot finish must end as `undecided`, never as a guess.

#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/random.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

constexpr const char* kTimeLimit = "0.3";

/// 4^240 latents, and 4^24 for one input alone. The inputs nearly share the strategy's decoder,
/// so no lucky witness settles the margin's sign.
std::string huge_class(const std::string& more = "") {
  constexpr int kInputs = 10;
  constexpr int kOutputs = 24;
  constexpr int kLabels = 4;
  Random random(3, 0);
  std::string text = "complexity: graph-tv\nalpha: 1\nstrategy: [0";
  for (int y = 1; y < kOutputs; ++y) text += ", " + std::to_string(y % kLabels);
  text += "]\np:\n  weights:\n";
  for (int x = 0; x < kInputs; ++x) {
    std::array<int, kLabels> router{};
    for (int& weight : router) weight = random.between(1, 9);
    for (int y = 0; y < kOutputs; ++y) {
      text += y == 0 ? "    - [" : ", ";
      text += std::to_string(1000 * router.at(y % kLabels) * (20 + y) + random.below(10));
    }
    text += "]\n";
  }
  return text + more;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_limits, Workspace)

BOOST_AUTO_TEST_CASE(a_class_too_large_is_undecided_with_bounds_in_bounded_memory) {
  write("huge.yaml", huge_class());
  const Outcome outcome =
      run_capped({"verify", "huge.yaml", "--time-limit", kTimeLimit, "--threads", "2", "--json"});
  BOOST_TEST(exits(outcome, kUndecided));

  const PrintedCase printed = printed_case(outcome);
  BOOST_TEST(printed.recovered == "null");
  BOOST_TEST(printed.verdict("elbo-decomposition") == "holds");
  BOOST_TEST_REQUIRE(printed.verdict("penalized-recovery") == "undecided");
  const PrintedValue margin = printed.statements.at("penalized-recovery").values.at("margin");
  BOOST_TEST(!margin.exact.has_value());
  BOOST_TEST(std::stod(margin.lower) <= 0);
  BOOST_TEST(std::stod(margin.upper) > 0);
  // Any bad latent at all bounds the margin from above.
  BOOST_TEST(margin.upper != "inf");

  BOOST_TEST(exits(run({"check", "certificates/huge.json"}), kPassed));
  std::string certificate = read("certificates/huge.json");
  const std::string verdict = "\"undecided\"";
  write("forged.json", certificate.replace(certificate.find(verdict), verdict.size(), "\"holds\""));
  BOOST_TEST(exits(run({"check", "forged.json"}), kFailed));
}

BOOST_AUTO_TEST_CASE(eval_gives_bounds_when_time_runs_out) {
  write("huge.yaml", huge_class());
  const Outcome outcome =
      run({"eval", "huge.yaml", "margin", "--time-limit", kTimeLimit, "--json"});
  BOOST_TEST(exits(outcome, kUndecided));
  const PrintedValue margin = printed_values(outcome).at("margin");
  BOOST_TEST(!margin.exact.has_value());
  BOOST_TEST(std::stod(margin.lower) < std::stod(margin.upper));
}

BOOST_AUTO_TEST_CASE(eval_searches_only_if_asked_about_latents) {
  write("huge.yaml", huge_class());
  BOOST_TEST(
      exits(run({"eval", "huge.yaml", "I_star", "C_star", "loss", "--time-limit", "5"}), kPassed));
}

BOOST_AUTO_TEST_CASE(an_expectation_unmet_for_lack_of_time_is_undecided) {
  const std::string only = "check: [penalized-recovery]\n";
  write("holds.yaml", huge_class(only + "expect: {penalized-recovery: holds}\n"));
  BOOST_TEST(exits(run({"verify", "holds.yaml", "--time-limit", kTimeLimit}), kUndecided));
  write("known.yaml", huge_class(only + "expect: {penalized-recovery: undecided}\n"));
  BOOST_TEST(exits(run({"verify", "known.yaml", "--time-limit", kTimeLimit}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_true_equality_outside_the_decidable_class_is_never_refuted) {
  write("case.yaml", coin("claims:\n  - sqrt(2) + sqrt(3) == sqrt(5 + 2*sqrt(6))\n"));
  const Outcome outcome = run({"verify", "case.yaml", "--json"});
  BOOST_TEST(exits(outcome, kUndecided));
  BOOST_TEST(printed_case(outcome).verdict("claim-1") == "undecided");
}

BOOST_AUTO_TEST_CASE(bad_input_outranks_a_refutation_which_outranks_undecided) {
  write("undecided.yaml", huge_class());
  write("refuted.yaml", coin("claims: [rate < 0]\n"));
  write("bad.yaml", coin("beta: -1\n"));
  BOOST_TEST(exits(run({"verify", "refuted.yaml", "undecided.yaml", "--time-limit", kTimeLimit}),
                   kFailed));
  BOOST_TEST(exits(run({"verify", "bad.yaml", "refuted.yaml"}), kBadInput));
  BOOST_TEST(exits(run({"verify", "refuted.yaml", "bad.yaml"}), kBadInput));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
