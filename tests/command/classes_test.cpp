// How a case names the members of its classes and prices their pairs.

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

struct Classes : Workspace {
  void check_true(const std::string& text, const std::vector<std::string>& conditions) const {
    write("case.yaml", text);
    for (const auto& condition : conditions) {
      const Outcome outcome = run({"eval", "case.yaml", condition});
      BOOST_TEST(outcome.out == condition + ": true\n");
    }
  }
};

std::string listed(const std::string& more = "") {
  return coin(
      "encoders: {q1: [[[1, 0], [1, 0]]], q2: [[[3/4, 1/4], [1/4, 3/4]]]}\n"
      "routers: {r1: {probs: [[1/4, 3/4]], cost: 1}, r2: [[1/2, 1/2]]}\n"
      "decoders:\n"
      "  g1: {probs: [[[1, 0], [0, 1]]], cost: 4}\n"
      "  g2: {probs: [[[3/4, 1/4], [1/4, 3/4]]], cost: 2}\n"
      "  g3: [[[1/2, 1/2], [1/2, 1/2]]]\n" +
      more);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_classes, Classes)

BOOST_AUTO_TEST_CASE(subscripts_choose_members_in_any_order) {
  check_true(listed(), {"dec_gap[q2, r1, g3] == 3/4*log(3) - log(2)",
                        "dec_gap[g3, q2, r1] == dec_gap[q2, r1, g3]", "dec_gap[q2, g2] == 0",
                        "prior_gap[q2, r1] == log(4/3)/2", "prior_gap[q2, r2] == 0",
                        "loss[strategy, g1] == 0", "I(Y;Z|X)[strategy] == log(2)"});
}

BOOST_AUTO_TEST_CASE(a_member_left_out_is_the_first_of_its_class) {
  check_true(listed(), {"prior_gap == log(4)", "dec_gap[q1] == inf", "d_strong == log(2)",
                        "profiled_loss == profiled_loss[q1]"});
}

BOOST_AUTO_TEST_CASE(a_pair_costs_its_entry_or_its_tables_or_its_measure) {
  check_true(listed(), {"cost[r1, g1] == 5", "cost[r1, g3] == 1", "cost[r2, g3] == 0"});
  check_true(listed("complexity: norm\npair_costs: [{router: r1, decoder: g1, cost: 1/3}]\n"),
             {"cost[r1, g1] == 1/3", "cost[r2, g1] == 4", "cost[r2, g3] == 1"});
  check_true(coin("induced_pairs: {strategy: 5}\nlambda: 1/2\n"
                  "pair_costs: [{decoder: induced-strategy, cost: 3}]\n"),
             {"profiled_cost == 3/2"});
}

BOOST_AUTO_TEST_CASE(an_induced_pair_closes_the_gaps_of_its_encoder) {
  const std::string text =
      coin("encoders: {tilted: [[[1, 0], [1/2, 1/2]]]}\nbeta: 1/2\nlambda: 1\n");
  for (const char* pairs : {"tilted", "[strategy, tilted]", "{tilted: 0, strategy: 1}"}) {
    check_true(
        text + "routers: induced\ninduced_pairs: " + pairs,
        {"profiled_cost[tilted] == 0", "dec_gap[induced-tilted] + prior_gap[induced-tilted] == 0"});
  }
  check_true(text + "induced_pairs: {tilted: 1/3}\n", {"profiled_cost[tilted] == 1/3"});
  check_true(text + "induced_pairs: strategy\n", {"profiled_cost[tilted] == inf"});
}

// The strategy's gaps are 0, log(4/3) and log(2), at costs 4, 2 and 0. The router r1 never wins.
BOOST_AUTO_TEST_CASE(the_lambda_path_has_exact_breaks) {
  const std::string text = listed("beta: 1/2\n");
  check_true(text, {"faithful_lambda[strategy] == log(4/3)/2"});
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  const auto witness = nlohmann::json::parse(printed.statements.at("profile-identity").witness);
  std::vector<std::string> pieces;
  for (const auto& piece : witness.at("lambda_path")) {
    if (piece.at("encoder") != "strategy") continue;
    std::string& line = pieces.emplace_back(piece.at("router").get<std::string>());
    line += " " + piece.at("decoder").get<std::string>();
    for (const char* name : {"from", "to", "dec_gap", "prior_gap"}) {
      line += "; " + piece.at("values").at(name).at("exact").get<std::string>();
    }
  }
  const std::vector<std::string> expected = {
      "r2 g1; 0; log(2) - 1/2*log(3); 0; 0",
      "r2 g2; log(2) - 1/2*log(3); 1/2*log(3) - 1/2*log(2); 2*log(2) - log(3); 0",
      "r2 g3; 1/2*log(3) - 1/2*log(2); inf; log(2); 0"};
  BOOST_TEST(pieces == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(every_pair_that_attains_the_least_loss_is_shown) {
  write("case.yaml", coin("unit: bits\nlambda: 1\ninduced_pairs: {strategy: 1}\ndecoders:\n"
                          "  flat: [[[1/2, 1/2], [1/2, 1/2]]]\n"
                          "  worse: [[[1/4, 3/4], [3/4, 1/4]]]\n"));
  const PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
  const auto witness = nlohmann::json::parse(printed.statements.at("profile-identity").witness);
  std::vector<std::string> decoders;
  for (const auto& pair : witness.at("encoder").at("pairs")) decoders.push_back(pair.at("decoder"));
  const std::vector<std::string> expected = {"flat", "induced-strategy"};
  BOOST_TEST(decoders == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
