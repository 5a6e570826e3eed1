#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

class Sampling : public Workspace {
 public:
  /// Verifies the case, and checks its certificate.
  [[nodiscard]] PrintedCase verified(const std::string& text) const {
    write("case.yaml", text);
    const Outcome outcome = run({"verify", "case.yaml", "--json"});
    BOOST_TEST(exits(outcome, kPassed));
    BOOST_TEST(exits(run({"check", "certificates/case.json", "--case", "case.yaml"}), kPassed));
    return printed_case(outcome);
  }
};

/// The widest loss has s^2 = 0.30174 and variance 0.22630.
std::string with_proxy(const std::string& proxy) {
  return "p: [[1/4, 3/4]]\nstrategy: [0, 1]\ncomplexity: modules\nlambda: 1/2\neta: "
         "1/10\nvariance_proxy: " +
         proxy + "\n";
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_sampling, Sampling)

BOOST_AUTO_TEST_CASE(the_example_shows_how_loose_the_theorem_is) {
  const Outcome outcome = run({"verify", example("empirical")});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out, "842 suffice for eta = 1/20; the theorem asks for 113279"));
}

BOOST_AUTO_TEST_CASE(a_margin_that_is_not_positive_is_the_reason_for_vacuity) {
  const std::string keys = "eta: 1/20\nsamples: 3\nobserved: [[1, 1, 3, 1], [2, 2, 1, 1]]\n";
  const std::string tie =
      "p: [[1/4, 1/4, 1/4, 1/4], [1/4, 1/4, 1/4, 1/4]]\nstrategy: [0, 0, 1, 1]\ncomplexity: norm\n";
  for (const auto& text : {two_tasks("alpha: 1\n"), tie}) {
    const PrintedCase printed = verified(text + keys);
    for (const char* id : kSampleStatements) {
      BOOST_TEST(printed.verdict(id) == "vacuous", id);
      BOOST_TEST(mentions(printed.statements.at(id).reason, "margin"));
    }
    BOOST_TEST(!printed.causes.contains("too-few-samples"));
  }
}

BOOST_AUTO_TEST_CASE(a_sample_too_large_to_enumerate_gets_bounds) {
  for (const std::string samples : {"842", "1000000000000"}) {
    const PrintedCase printed = verified(two_tasks() + "eta: 1/20\nsamples: " + samples + "\n");
    BOOST_TEST(printed.verdict("uniform-deviation") == "holds");
    const PrintedValue failure =
        printed.statements.at("uniform-deviation").values.at("failure_probability");
    BOOST_TEST(!failure.exact.has_value());
    BOOST_TEST(std::strtod(failure.upper.c_str(), nullptr) <= 0.05);
    BOOST_TEST(printed.causes.empty());
  }
}

BOOST_AUTO_TEST_CASE(a_proxy_of_at_least_s_squared_is_accepted) {
  const PrintedStatement printed = verified(with_proxy("0.302")).statements.at("sample-bound");
  BOOST_TEST(printed.verdict == "holds");
  BOOST_TEST(!mentions(printed.method, "assumption"));
  // The ceiling of 8·0.302·ln(40)/Gamma².
  BOOST_TEST(printed.values.at("sample_bound").exact.value_or("") == "2294");
}

BOOST_AUTO_TEST_CASE(a_proxy_below_a_variance_is_refused) {
  const PrintedStatement printed = verified(with_proxy("0.226")).statements.at("sample-bound");
  BOOST_TEST(printed.verdict == "vacuous");
  BOOST_TEST(mentions(printed.reason, "variance_proxy"));
}

BOOST_AUTO_TEST_CASE(a_proxy_between_the_two_is_marked_as_an_assumption) {
  for (const char* proxy : {"0.227", "0.301"}) {
    const PrintedStatement printed = verified(with_proxy(proxy)).statements.at("sample-bound");
    BOOST_TEST(printed.verdict == "holds");
    BOOST_TEST(mentions(printed.method, "assumption"));
  }
}

BOOST_AUTO_TEST_CASE(an_infinite_loss_voids_the_theorem_but_not_the_probability) {
  const PrintedCase printed =
      verified(coin("encoders: hard\ndecoders: {exact: [[[1, 0], [0, 1]]]}\ndelta: 1/2\neta: "
                    "1/10\nsamples: 3\n"));
  BOOST_TEST(printed.verdict("sample-bound") == "vacuous");
  BOOST_TEST(mentions(printed.statements.at("sample-bound").reason, "finite"));
  // A constant encoder ties if all three draws agree.
  BOOST_TEST(printed.statements.at("uniform-deviation")
                 .values.at("profiled_failure_probability")
                 .exact.value_or("") == "1/4");
}

BOOST_AUTO_TEST_CASE(the_theorem_needs_finite_classes) {
  const PrintedCase printed =
      verified(soft_coin("encoders: all\nbeta: 1/2\ndelta: 6/5\neta: 1/10\n"));
  BOOST_TEST(printed.verdict("sample-bound") == "vacuous");
  BOOST_TEST(mentions(printed.statements.at("sample-bound").reason, "finite"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
