#include <boost/test/unit_test.hpp>

#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

/// A binary symmetric channel.
struct Channel : Workspace {
  Channel() {
    write("case.yaml",
          "unit: bits\nparams: {eps: 1/4}\nvariables: [A, B]\n"
          "joint: [[(1 - eps)/2, eps/2], [eps/2, (1 - eps)/2]]\n"
          "claims:\n  - H(B|A) == -eps*log(eps) - (1 - eps)*log(1 - eps)\n");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_params, Channel)

BOOST_AUTO_TEST_CASE(a_parameter_reaches_tables_claims_and_the_certificate) {
  const Outcome outcome = run({"verify", "case.yaml", "--set", "eps=1/7", "--json"});
  BOOST_TEST(printed_case(outcome).verdict("claim-1") == "holds");
  const std::string certificate = "certificates/case.json";
  BOOST_TEST(
      exits(run({"check", certificate, "--case", "case.yaml", "--set", "eps=1/7"}), kPassed));
  BOOST_TEST(exits(run({"check", certificate, "--case", "case.yaml"}), kFailed));
}

BOOST_AUTO_TEST_CASE(a_series_as_csv_has_a_row_for_each_value) {
  const Outcome outcome = run({"eval", "case.yaml", "H(A,B)", "1/eps", "eps < 1/3", "--over",
                               "eps=0,1/4,1/2", "--csv", "--digits", "5"});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(outcome.out ==
             "eps,\"H(A,B)\",1/eps,eps < 1/3\n"
             "0,1,undefined,true\n"
             "0.25,1.8113,4,true\n"
             "0.5,2,2,false\n");
}

BOOST_AUTO_TEST_CASE(two_series_give_every_combination) {
  const Outcome outcome = run({"eval", "case.yaml", "H(A,B)", "--over", "eps=0,1/2", "--over",
                               "unit=bits,nats", "--csv", "--digits", "3"});
  BOOST_TEST(outcome.out ==
             "eps,unit,\"H(A,B)\"\n0,bits,1\n0,nats,0.693\n0.5,bits,2\n0.5,nats,1.39\n");
}

BOOST_AUTO_TEST_CASE(a_series_as_text_or_json_says_where_each_value_is) {
  BOOST_TEST(run({"eval", "case.yaml", "I(A;B)", "--over", "eps=0,1/2"}).out ==
             "eps=0  I(A;B): 1\neps=1/2  I(A;B): 0\n");
  BOOST_TEST(mentions(run({"eval", "case.yaml", "I(A;B)", "--over", "eps=0,1/2", "--json"}).out,
                      R"("eps": "1/2")"));
}

BOOST_AUTO_TEST_CASE(a_faulty_series_is_explained) {
  for (const auto& [series, cause] :
       {std::pair{"eps", "KEY=V1,V2"}, {"epsilon=0", "unknown key"}, {"eps=0,2", "negative"}}) {
    const Outcome outcome = run({"eval", "case.yaml", "I(A;B)", "--over", series});
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, cause));
  }
  BOOST_TEST(exits(run({"eval", "case.yaml", "eps", "--csv", "--json"}), kBadInput));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
