// The oracle is only worth trusting if it reproduces the values that the example cases expect.

#include <boost/test/unit_test.hpp>

#include "tests/oracle/complexity.hpp"
#include "tests/oracle/latents.hpp"
#include "tests/oracle/triple.hpp"

namespace exactinfo::oracle {
namespace {

Matrix rows(Matrix weights) {
  for (auto& row : weights) row = normalised(row);
  return weights;
}

Problem task(const Matrix& weights, const std::vector<int>& strategy) {
  Problem problem;
  problem.inputs = static_cast<int>(weights.size());
  problem.outputs = static_cast<int>(strategy.size());
  problem.labels = 2;
  problem.mu = normalised(Row(weights.size(), 1));
  problem.p = rows(weights);
  problem.strategy.assign(weights.size(), strategy);
  return problem;
}

Problem two_tasks() { return task({{1, 1, 3, 1}, {2, 2, 1, 1}}, {0, 0, 1, 1}); }

/// Whether `decimal` is the value rounded to as many digits as it shows.
boost::test_tools::assertion_result is_about(const Precise& value, const std::string& decimal) {
  std::string digits = decimal.substr(decimal.find_first_not_of("0."));
  std::erase(digits, '.');
  boost::test_tools::assertion_result result(
      value.rounds_to(decimal, static_cast<int>(digits.size())));
  result.message() << "the oracle has " << value.text();
  return result;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(oracle_known_values)

BOOST_AUTO_TEST_CASE(a_wrong_last_digit_is_noticed) {
  BOOST_TEST(is_about(Precise::ln(2), "0.693147180559945309417232121458"));
  BOOST_TEST(!is_about(Precise::ln(2), "0.693147180559945309417232121459"));
  BOOST_TEST(!is_about(Precise::ln(2), "0.693147180559945309417232121457"));
  BOOST_TEST(!Precise(0).rounds_to("1e-60", 30));
  BOOST_TEST(!Precise::infinity().rounds_to("-inf", 30));
}

BOOST_AUTO_TEST_CASE(two_tasks_under_graph_tv) {
  Problem problem = two_tasks();
  problem.complexity = {{"graph-tv", 1}};
  problem.beta = fraction(1, 2);
  problem.lambda = fraction(1, 8);
  const Survey survey = survey_latents(problem);
  BOOST_CHECK(survey.I_star == Precise::ln(3) - Precise::ln(2) * fraction(2, 3));
  BOOST_CHECK(survey.C_star == fraction(1, 4));
  BOOST_CHECK(survey.B_bad == fraction(7, 12));
  BOOST_TEST(is_about(survey.margin, "0.0354933069150"));
  BOOST_TEST(is_about(survey.alpha_minus, "0.0849495183977"));
  BOOST_TEST(is_about(survey.alpha_plus, "0.554228344986"));
  BOOST_TEST(survey.recovered);
  BOOST_TEST(!survey.cost_is_invariant_per_input);
}

BOOST_AUTO_TEST_CASE(two_tasks_in_bits) {
  Problem problem = two_tasks();
  problem.in_bits = true;
  problem.complexity = {{"mdl", fraction(1, 10)}, {"router-tv", 1}};
  problem.lambda = fraction(1, 4);
  const Survey survey = survey_latents(problem);
  BOOST_TEST(is_about(survey.I_star, "0.918295834054"));
  BOOST_CHECK(survey.C_star == fraction(91, 30));
  BOOST_TEST(is_about(survey.margin, "0.00996250072116"));
  BOOST_CHECK(survey.B_bad == fraction(101, 30));
  BOOST_TEST(is_about(survey.alpha_minus, "0.222829543488"));
  BOOST_CHECK(survey.alpha_plus == Precise::infinity());
}

BOOST_AUTO_TEST_CASE(weak_only) {
  Problem problem = two_tasks();
  problem.complexity = {{"norm", 1}};
  problem.lambda = fraction(1, 3);
  const Survey survey = survey_latents(problem);
  BOOST_CHECK(survey.C_star == fraction(17, 8));
  BOOST_CHECK(survey.B_bad == fraction(17, 8));
  BOOST_CHECK(survey.margin == 0);
  BOOST_TEST(is_about(survey.alpha_minus, "0.254848555193"));
  BOOST_TEST(is_about(survey.alpha_plus, "0.402008948397"));
  BOOST_TEST(!survey.recovered);
  BOOST_TEST(survey.matched_at_equal_cost);
  BOOST_TEST(survey.cost_is_invariant_per_input);
}

BOOST_AUTO_TEST_CASE(below_frontier) {
  Problem problem = task({{2, 1, 1}}, {0, 1, 0});
  problem.listed = {{{{0, 1, 0}}, 5}, {{{0, 0, 0}}, 0}, {{{0, 1, 1}}, 6}, {{{0, 0, 1}}, 6}};
  problem.lambda = fraction(3, 25);
  const Survey survey = survey_latents(problem);
  BOOST_CHECK(survey.C_star == 5);
  BOOST_CHECK(survey.B_bad == 6);
  BOOST_TEST(is_about(survey.alpha_minus, "0.130812035941"));
  BOOST_TEST(is_about(survey.alpha_plus, "0.112467028924"));
}

BOOST_AUTO_TEST_CASE(soft_triple) {
  Problem problem = task({{2, 1, 1}, {1, 3, 0}}, {0, 1, 1});
  problem.mu = normalised({1, 2});
  problem.q = {rows({{9, 1}, {2, 8}, {0, 1}}), rows({{2, 1}, {1, 3}, {1, 1}})};
  problem.r = rows({{1, 1}, {1, 3}});
  problem.g = {rows({{4, 1, 0}, {1, 2, 2}}), rows({{3, 1, 1}, {1, 7, 2}})};
  problem.decoder_cost = 3;
  problem.beta = fraction(3, 10);
  problem.lambda = fraction(1, 100);
  const Quantities values = triple_quantities(problem);
  BOOST_TEST(is_about(entropy(problem, "Y", "X"), "0.72146368669251155490"));
  BOOST_TEST(is_about(information(problem, "Y", "Z", "X"), "0.18124035029556783958"));
  BOOST_TEST(is_about(values.at("reconstruction"), "0.74417571261990231624"));
  BOOST_TEST(is_about(values.at("rate"), "0.19909771209362050158"));
  BOOST_TEST(is_about(values.at("dec_gap"), "0.20395237622295860092"));
  BOOST_TEST(is_about(values.at("prior_gap"), "0.017857361798052661997"));
  BOOST_TEST(is_about(values.at("marginal_kl"), "0.15381350168616181997"));
  BOOST_TEST(is_about(values.at("d_weak"), "0.93279335806303427176"));
  BOOST_TEST(is_about(values.at("d_strong"), "1.0004969282223621530"));
  BOOST_TEST(is_about(values.at("loss"), "0.83390502624798846671"));
}

// Its 3^18 latents are out of a brute force's reach, so the class is the strategy alone.
BOOST_AUTO_TEST_CASE(the_strategy_of_penguins) {
  Problem problem =
      task({{22, 22, 13, 13, 16, 17}, {25, 25, 9, 9, 22, 23}, {26, 26, 12, 12, 20, 21}},
           {0, 0, 1, 1, 2, 2});
  problem.labels = 3;
  problem.mu = normalised({103, 113, 117});
  problem.complexity = {{"graph-tv", 1}};
  problem.graph.kind = Graph::Kind::kPath;
  problem.listed = {{problem.strategy, std::nullopt}};
  const Survey survey = survey_latents(problem);
  BOOST_TEST(is_about(survey.I_star, "1.048722469"));
  BOOST_TEST(is_about(survey.C_star, "0.005124414881"));
}

// No example uses these. The decoders agree on label 0, and on label 1 differ by 1/4 in two places.
BOOST_AUTO_TEST_CASE(graph_l2_and_modules) {
  Problem problem = two_tasks();
  problem.complexity = {{"graph-l2", 1}};
  BOOST_CHECK(survey_latents(problem).C_star == fraction(1, 8));
  problem.complexity = {{"modules", 1}};
  BOOST_CHECK(survey_latents(problem).C_star == 3);
}

BOOST_AUTO_TEST_CASE(each_kind_of_graph_has_its_number_of_edges) {
  // Routers with disjoint supports are all at distance 1, so router-tv counts the edges.
  const auto edges = [](int inputs, const Graph& graph) {
    Problem problem = task(Matrix(inputs, {1}), {0});
    problem.complexity = {{"router-tv", 1}};
    problem.graph = graph;
    Matrix router(inputs, Row(inputs));
    for (int x = 0; x < inputs; ++x) router[x][x] = 1;
    return complexity(problem, {router, {}}).get_str();
  };
  using enum Graph::Kind;
  BOOST_TEST(edges(6, {kComplete, 1, {}}) == "15");
  BOOST_TEST(edges(6, {kPath, 1, {}}) == "5");
  BOOST_TEST(edges(6, {kRing, 1, {}}) == "6");
  BOOST_TEST(edges(2, {kRing, 1, {}}) == "1");
  BOOST_TEST(edges(6, {kGrid, 3, {}}) == "7");
  BOOST_TEST(edges(6, {kListed, 1, {{0, 5, 1}, {3, 2, fraction(1, 2)}}}) == "3/2");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
