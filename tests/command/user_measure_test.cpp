#include <boost/test/unit_test.hpp>

#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

struct Measuring : Workspace {
  /// The exact forms of all that a measure decides.
  [[nodiscard]] std::string values_under(const std::string& complexity) const {
    write("case.yaml",
          "p: {weights: [[1, 1, 3, 1], [2, 2, 1, 1], [4, 0, 1, 2]]}\n"
          "strategy: [0, 0, 1, 1]\nalpha: 1/4\nparams: {w: 1/3}\n"
          "graph: [[0, 1], [1, 2, 1/2]]\ncomplexity: " +
              complexity + "\n");
    const Outcome outcome = run(
        {"eval", "case.yaml", "C_star", "margin", "B_bad", "alpha_minus", "alpha_plus", "--json"});
    BOOST_TEST_REQUIRE(exits(outcome, kPassed));
    std::string text;
    for (const auto& [name, value] : printed_values(outcome))
      text += name + " = " + value.exact.value() + "\n";
    return text;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_user_measure, Measuring)

BOOST_AUTO_TEST_CASE(a_measure_written_out_equals_the_built_in_one) {
  for (const auto& [written, built_in] :
       {std::pair{"{row: g^2}", "norm"},
        {"{edge: abs(g - h)/2}", "graph-tv"},
        {"{edge: (g - h)^2}", "graph-l2"},
        {"{row: 10^9*g^2}", "{norm: 10^9}"},
        {"{row: w*g^2, edge: (g - h)^2, mdl: 1/50}", "{norm: 1/3, graph-l2: 1, mdl: 1/50}"}}) {
    BOOST_TEST_CONTEXT(written) { BOOST_TEST(values_under(written) == values_under(built_in)); }
  }
  BOOST_TEST(values_under("{row: g^3}") != values_under("norm"));
}

BOOST_AUTO_TEST_CASE(a_certificate_carries_the_measure) {
  write("case.yaml", "p: [[1/2, 1/2]]\nstrategy: [0, 1]\nalpha: 1/4\ncomplexity: {row: g^2}\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  BOOST_TEST(exits(run({"check", "certificates/case.json", "--case", "case.yaml"}), kPassed));
  std::string certificate = read("certificates/case.json");
  write("changed.json", certificate.replace(certificate.find("g^2"), 3, "g^3"));
  BOOST_TEST(exits(run({"check", "changed.json"}), kFailed));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
