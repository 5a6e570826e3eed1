// The frontier and I_bad against a list of every latent, on seeded small problems.

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "tests/command/samples.hpp"
#include "tests/oracle/case_text.hpp"
#include "tests/oracle/latents.hpp"
#include "tests/oracle/printed_value.hpp"
#include "tests/oracle/random_problem.hpp"

namespace exactinfo::oracle {
namespace {

using namespace testing;
using Json = nlohmann::ordered_json;

constexpr int kDigits = 17;
constexpr const char* kCertificate = "certificates/case.json";

Problem problem_with_costs(Random& random) {
  while (true) {
    Problem problem = random_small_problem(random);
    if (problem.has_costs() && !problem.strategy.empty()) return problem;
  }
}

Precise slope(const ScoredLatent& cheaper, const ScoredLatent& costlier) {
  return (costlier.information - cheaper.information) / Fraction(costlier.cost - cheaper.cost);
}

/// The rising part of the upper hull, by one pass in order of cost.
std::vector<ScoredLatent> upper_hull(std::vector<ScoredLatent> latents) {
  std::ranges::sort(latents, std::less<Fraction>(), &ScoredLatent::cost);
  std::vector<ScoredLatent> hull;
  for (const auto& latent : latents) {
    if (!hull.empty() && latent.information <= hull.back().information) continue;
    if (!hull.empty() && latent.cost == hull.back().cost) hull.pop_back();
    while (hull.size() > 1 &&
           slope(hull[hull.size() - 2], hull.back()) <= slope(hull.back(), latent))
      hull.pop_back();
    hull.push_back(latent);
  }
  return hull;
}

/// Null if the statement shows none.
Json frontier_of(const Outcome& outcome) {
  const std::string witness = printed_case(outcome).statements.at("slope-interval").witness;
  return witness.empty() ? Json() : Json::parse(witness).value("frontier", Json());
}

void check_vertex(const Json& vertex, const std::string& name, const Precise& truth) {
  const Json& value = vertex.at("values").at(name);
  check_value(name,
              {std::nullopt, value.at("decimal").get<std::string>(),
               value.at("lower").get<std::string>(), value.at("upper").get<std::string>()},
              truth, kDigits);
}

void check_frontier(const Json& frontier, const std::vector<ScoredLatent>& hull) {
  BOOST_TEST_REQUIRE(frontier.size() == hull.size());
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const bool is_last = i + 1 == hull.size();
    check_vertex(frontier[i], "I", hull[i].information);
    check_vertex(frontier[i], "C", hull[i].cost);
    check_vertex(frontier[i], "alpha_from", is_last ? Precise(0) : slope(hull[i], hull[i + 1]));
    check_vertex(frontier[i], "alpha_to",
                 i == 0 ? Precise::infinity() : slope(hull[i - 1], hull[i]));
  }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_frontier, Workspace)

BOOST_AUTO_TEST_CASE(the_frontier_is_the_hull_of_all_latents) {
  int with_inner_vertices = 0;
  for (int index = 0; index < trials(150); ++index) {
    Random random(61, index);
    const Problem problem = problem_with_costs(random);
    const std::string text = case_text(problem, random);
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text);
      const auto hull = upper_hull(distinct_latents(problem));
      check_frontier(frontier_of(run({"verify", "case.yaml", "--json"})), hull);
      BOOST_TEST(exits(run({"check", kCertificate}), kPassed));
      with_inner_vertices += hull.size() > 2 ? 1 : 0;
    }
  }
  BOOST_TEST(with_inner_vertices > 10);
}

BOOST_AUTO_TEST_CASE(i_bad_is_the_most_information_within_the_budget) {
  int finite = 0;
  for (int index = 0; index < trials(150); ++index) {
    Random random(62, index);
    Problem problem = problem_with_costs(random);
    const auto latents = distinct_latents(problem);
    // A budget that some latent meets exactly tests the edge of the constraint.
    Fraction budget = latents[random.below(static_cast<int>(latents.size()))].cost;
    if (random.one_in(3)) budget *= fraction(99, 100);
    problem.budget = budget;
    Precise most = -Precise::infinity();
    for (std::size_t bad = 1; bad < latents.size(); ++bad) {
      if (latents[bad].cost <= budget) most = std::max(most, latents[bad].information);
    }
    const std::string text = case_text(problem, random);
    BOOST_TEST_CONTEXT("the case is\n" << text) {
      write("case.yaml", text);
      const Outcome outcome = run({"eval", "case.yaml", "I_bad", "--json"});
      BOOST_TEST_REQUIRE(exits(outcome, kPassed));
      check_value("I_bad", printed_values(outcome).at("I_bad"), most, kDigits);
    }
    finite += most.is_infinite() ? 0 : 1;
  }
  BOOST_TEST(finite > 50);
}

BOOST_AUTO_TEST_CASE(the_key_turns_the_frontier_off_or_prints_it) {
  write("case.yaml", two_tasks("frontier: false\n"));
  BOOST_TEST(frontier_of(run({"verify", "case.yaml", "--json"})).is_null());
  write("case.yaml", two_tasks(""));
  BOOST_TEST(!mentions(run({"verify", "case.yaml"}).out, "is best for"));
  write("case.yaml", two_tasks("frontier: true\n"));
  BOOST_TEST(mentions(run({"verify", "case.yaml"}).out,
                      "is best for 0.0849496 < alpha < 0.554228  the point of 'strategy'"));
}

BOOST_AUTO_TEST_CASE(a_stored_frontier_without_one_of_its_vertices_is_rejected) {
  Json certificate = Json::parse(read_file(source_path("tests/released/version-1/two-tasks.json")));
  certificate.at("statements").at(13).at("witness").at("frontier").erase(1);
  write("changed.json", certificate.dump());
  BOOST_TEST(exits(run({"check", "changed.json"}), kFailed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::oracle
