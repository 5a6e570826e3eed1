#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <cmath>

#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

struct Crosschecking : Workspace {
  [[nodiscard]] PrintedCase verify(const std::string& crosscheck) const {
    write("case.yaml",
          "tables: {P: [1/2, 1/4, 1/4], Q: [1/8, 1/8, 3/4], U: [1/3, 1/3, 1/3],\n"
          "  Rows: [[1/2, 1/2], [1, 0]], Far: {logits: [0, -200, 0]}}\ncrosscheck: " +
              crosscheck);
    return printed_case(run({"verify", "case.yaml", "--json"}));
  }
  [[nodiscard]] std::string verdict(const std::string& crosscheck) const {
    return verify(crosscheck).verdict("crosscheck-1");
  }
  [[nodiscard]] std::string cause(const std::string& expression, double got) const {
    const auto causes =
        verify(fmt::format("{{expr: '{}', got: {}, dtype: float32}}", expression, got)).causes;
    return causes.empty() ? "none" : causes.begin()->first;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_crosscheck, Crosschecking)

BOOST_AUTO_TEST_CASE(the_example_has_the_cause_of_each_fault) {
  const Outcome outcome = run({"verify", example("float-faults")});
  BOOST_TEST(exits(outcome, kPassed));
  std::size_t at = 0;
  for (const char* text :
       {"crosscheck-2", "zero-times-infinity", "crosscheck-3", "cancellation", "crosscheck-4",
        "epsilon-clip", "crosscheck-5", "cancellation", "crosscheck-6", "mean-over-classes"}) {
    at = outcome.out.find(text, at);
    BOOST_TEST_REQUIRE(at != std::string::npos, text);
  }
}

BOOST_AUTO_TEST_CASE(the_tolerance_is_met_exactly) {
  BOOST_TEST(verdict("{expr: 1, got: 1 + 4*2^-10, dtype: float16}") == "holds");
  BOOST_TEST(verdict("{expr: 1, got: 1 + 5*2^-10, dtype: float16}") == "refuted");
  BOOST_TEST(verdict("{expr: 1 - 2^-90, got: 1 + 2*2^-10, dtype: float16}") == "refuted");
  BOOST_TEST(verdict("{expr: 0, got: 1e-300}") == "refuted");
  BOOST_TEST(verdict("{expr: 0, got: 1/4, atol: 1/4}") == "holds");
}

BOOST_AUTO_TEST_CASE(an_infinity_matches_only_what_rounds_to_it) {
  BOOST_TEST(verdict("{expr: 65520, got: inf, dtype: float16}") == "holds");
  BOOST_TEST(verdict("{expr: 65519, got: inf, dtype: float16}") == "refuted");
  BOOST_TEST(verdict("{expr: inf, got: -inf}") == "refuted");
  BOOST_TEST(verdict("{expr: inf, got: 1e308}") == "refuted");
  BOOST_TEST(verdict("{expr: 1/0, got: nan}") == "refuted");
}

BOOST_AUTO_TEST_CASE(a_list_is_compared_row_by_row) {
  BOOST_TEST(verdict("{expr: H(Rows), got: [0.6931471805599453, 0]}") == "holds");
  const auto values = verify("{expr: H(Rows), got: [0.6931471805599453, 1e-9]}")
                          .statements.at("crosscheck-1")
                          .values;
  BOOST_TEST(values.at("row").exact.value_or("") == "1");
  BOOST_TEST(values.at("rows_refuted").exact.value_or("") == "1");
  BOOST_TEST(exits(run({"check", "certificates/case.json"}), kPassed));

  write("short.yaml", "tables: {P: [[1], [1]]}\ncrosscheck: {expr: H(P), got: [0]}");
  BOOST_TEST(mentions(run({"verify", "short.yaml"}).err, "give one for each row"));
}

BOOST_AUTO_TEST_CASE(each_mistake_is_named) {
  const double entropy = 1.5 * std::log(2);
  BOOST_TEST(cause("H(P)", 1.5) == "wrong-unit");
  BOOST_TEST(cause("KL(P||Q)", (0.75 * std::log(3)) - (0.375 * std::log(2))) ==
             "swapped-arguments");
  BOOST_TEST(cause("KL(P||U)", -entropy) == "dropped-log-k");
  BOOST_TEST(cause("KL(P||Q)", -entropy - (9.0 / 32)) == "probabilities-for-logs");
  BOOST_TEST(cause("H(Rows)", std::log(2)) == "sum-over-rows");
  BOOST_TEST(cause("KL(P||Far)", INFINITY) == "underflow");
  BOOST_TEST(cause("KL(P||Q)", 0.777) == "none");
}

BOOST_AUTO_TEST_CASE(check_rejects_a_changed_result) {
  BOOST_TEST(verdict("{expr: H(P), got: 3}") == "refuted");
  std::string certificate = read("certificates/case.json");
  write("forged.json", certificate.replace(certificate.find("\"refuted\""), 9, "\"holds\""));
  BOOST_TEST(exits(run({"check", "forged.json"}), kFailed));
}

BOOST_AUTO_TEST_CASE(a_bad_table_of_logs_is_an_error) {
  for (const auto& [table, cause] :
       {std::pair{"{logits: [0, nan]}", "is not a logit"},
        {"{logits: [0, inf]}", "is not a logit"},
        {"{logits: [-inf, -inf]}", "is masked"},
        {"{log_probs: [0.5, 0.5]}", "do not sum to 1"},
        {"{weights: [1e6, 1], dtype: float16}", "too large for float16"}}) {
    write("case.yaml", fmt::format("tables: {{P: {}}}\nclaims: H(P) >= 0", table));
    const Outcome outcome = run({"verify", "case.yaml"});
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, cause));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
