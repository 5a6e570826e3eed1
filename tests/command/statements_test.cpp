// Each statement has a tempting false neighbour in variants/, as the claim `wrong`. The claim
// `right` beside it shows that the refutation comes from the change, not from the instance.

#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

std::vector<std::string> all_statements() {
  std::vector<std::string> ids(kTripleStatements.begin(), kTripleStatements.end());
  ids.insert(ids.end(), kLatentStatements.begin(), kLatentStatements.end());
  ids.insert(ids.end(), kProfiledStatements.begin(), kProfiledStatements.end());
  ids.insert(ids.end(), kSampleStatements.begin(), kSampleStatements.end());
  return ids;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_statements, Workspace)

BOOST_AUTO_TEST_CASE(a_wrong_variant_of_each_statement_is_refuted) {
  for (const auto& id : all_statements()) {
    BOOST_TEST_CONTEXT(id) {
      const Outcome outcome =
          run({"verify", source_path("tests/command/variants/" + id + ".yaml"), "--json"});
      BOOST_TEST(exits(outcome, kFailed));
      const PrintedCase printed = printed_case(outcome);
      BOOST_TEST(printed.verdict("wrong") == "refuted");
      BOOST_TEST(printed.verdict("right") == "holds");
      BOOST_CHECK(printed.verdict(id) == "holds" || printed.verdict(id) == "vacuous");
      BOOST_TEST(printed.failures.size() == 1U);
      // A true record of a refutation is a valid certificate.
      BOOST_TEST(exits(run({"check", printed.certificate}), kPassed));
    }
  }
}

BOOST_AUTO_TEST_CASE(list_names_every_statement_and_quantity) {
  const Outcome outcome = run({"list"});
  BOOST_TEST(exits(outcome, kPassed));
  for (const auto& id : all_statements()) BOOST_TEST(mentions(outcome.out, id));
  for (const char* name :
       {"reconstruction", "rate", "cost", "loss", "dec_gap", "prior_gap", "marginal_kl", "d_weak",
        "d_strong", "I_star", "C_star", "margin", "B_bad", "alpha_minus", "alpha_plus"}) {
    BOOST_TEST(mentions(outcome.out, name));
  }
  for (const char* name :
       {"profiled_cost", "profiled_loss", "profiled_score", "faithful_lambda", "margin_weak",
        "margin_strong", "min_loss", "minimiser_distance", "least_delta", "sample_bound",
        "failure_probability", "certified_samples", "chernoff_bound", "deviation"}) {
    BOOST_TEST(mentions(outcome.out, name));
  }
}

BOOST_AUTO_TEST_CASE(statements_that_need_a_missing_key_are_skipped) {
  write("coin.yaml", coin());
  const PrintedCase printed = printed_case(run({"verify", "coin.yaml", "--json"}));
  for (const char* id : kTripleStatements) BOOST_TEST(printed.verdict(id) == "holds", id);
  for (const char* id : {"budget-interval", "penalized-recovery", "slope-interval"}) {
    BOOST_TEST(printed.verdict(id) == "absent", id);
    BOOST_TEST(mentions(printed.skipped.at(id), "complexity"));
  }
  for (const char* id : kProfiledStatements) {
    BOOST_TEST(mentions(printed.skipped.at(id), "decoders"));
  }
  BOOST_TEST(printed.recovered == "null");
  BOOST_TEST(mentions(run({"verify", "coin.yaml"}).out, "complexity"));
}

BOOST_AUTO_TEST_CASE(the_check_key_selects_statements_but_keeps_claims) {
  write("coin.yaml", coin("check: [max-info]\nclaims:\n  - rate == log(2)\n"));
  const PrintedCase printed = printed_case(run({"verify", "coin.yaml", "--json"}));
  BOOST_TEST(printed.statements.size() == 2U);
  BOOST_TEST(printed.verdict("max-info") == "holds");
  BOOST_TEST(printed.verdict("claim-1") == "holds");
}

BOOST_AUTO_TEST_CASE(the_budget_interval_is_closed_below_and_open_above) {
  for (const auto& [budget, verdict] :
       std::map<std::string, std::string>{{"0.2499999999999999999999", "vacuous"},
                                          {"1/4", "holds"},
                                          {"0.5833333333333333333333", "holds"},
                                          {"7/12", "vacuous"}}) {
    write("case.yaml", two_tasks("budget: " + budget + "\n"));
    const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
    BOOST_TEST(printed.verdict("budget-interval") == verdict, "at a budget of " << budget);
  }
}

// In bits the coin has I = 1 at C = 2, and the constant latent I = 0 at C = 1/2.
BOOST_AUTO_TEST_CASE(the_slope_interval_is_open_at_a_rational_end) {
  for (const auto& [alpha, verdict] : std::map<std::string, std::string>{
           {"0.6666666666666666666666666666666666666666", "holds"}, {"2/3", "vacuous"}}) {
    write("case.yaml", coin("unit: bits\ncomplexity: norm\nalpha: " + alpha + "\n"));
    const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
    BOOST_TEST(printed.verdict("slope-interval") == verdict, "at alpha = " << alpha);
    BOOST_TEST(printed.verdict("penalized-recovery") == verdict, "at alpha = " << alpha);
  }
}

BOOST_AUTO_TEST_CASE(a_vacuous_statement_names_its_false_hypothesis) {
  write("case.yaml", two_tasks("beta: 1\nlambda: 1/8\n"));
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  for (const char* id :
       {"soft-score", "penalized-recovery", "slope-interval", "hard-elbo-recovery"}) {
    BOOST_TEST(printed.verdict(id) == "vacuous", id);
    BOOST_TEST(!printed.statements.at(id).reason.empty(), id);
  }
  BOOST_TEST(mentions(printed.statements.at("soft-score").reason, "beta"));
}

BOOST_AUTO_TEST_CASE(distance_zero_shows_its_permutations_in_the_users_labels) {
  write("case.yaml", "p: [[1/2, 1/2]]\nstrategy: [heads, tails]\nq: [[[0, 1], [1, 0]]]\n");
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  BOOST_TEST(mentions(printed.statements.at("distance-zero").witness, "tails"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
