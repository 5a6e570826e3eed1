// The expression language, through `eval` and through claims.

#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

struct Calculator : Workspace {
  Calculator() { write("case.yaml", two_tasks()); }

  [[nodiscard]] PrintedValue value(const std::string& expression, int digits = 17) const {
    const Outcome outcome =
        run({"eval", "case.yaml", expression, "--json", "--digits", std::to_string(digits)});
    BOOST_TEST(exits(outcome, kPassed));
    return printed_values(outcome).at(expression);
  }

  [[nodiscard]] std::string exact(const std::string& expression) const {
    return value(expression).exact.value_or("none");
  }

  [[nodiscard]] std::string decimal(const std::string& expression, int digits) const {
    return value(expression, digits).decimal.value_or("none");
  }

  void check_claims(const std::string& verdict, const std::vector<std::string>& claims,
                    Exit status = kPassed) const {
    for (const auto& claim : claims) {
      write("claim.yaml", coin("claims:\n  - \"" + claim + "\"\n"));
      const Outcome outcome = run({"verify", "claim.yaml", "--json"});
      BOOST_TEST_CONTEXT(claim) {
        BOOST_TEST(printed_case(outcome).verdict("claim-1") == verdict);
        BOOST_TEST(exits(outcome, verdict == "refuted" ? kFailed : status));
      }
    }
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_eval, Calculator)

BOOST_AUTO_TEST_CASE(prints_the_exact_value_and_17_digits) {
  const Outcome outcome = run({"eval", "case.yaml", "I_star", "B_bad"});
  BOOST_TEST(exits(outcome, kPassed));
  BOOST_TEST(mentions(outcome.out, "log(3) - 2/3*log(2)"));
  BOOST_TEST(mentions(outcome.out, "0.63651416829481282"));
  BOOST_TEST(mentions(outcome.out, "7/12"));
  BOOST_TEST(outcome.err.empty());
  BOOST_TEST(!exists("certificates"));
}

BOOST_AUTO_TEST_CASE(decimals_are_correctly_rounded) {
  BOOST_TEST(decimal("log(2)", 1) == "0.7");
  BOOST_TEST(decimal("log(2)", 50) == "0.69314718055994530941723212145817656807550013436026");
  BOOST_TEST(decimal("log(2)", 7) == "0.6931472");
  BOOST_TEST(decimal("log(2)", 11) == "0.69314718056");
  BOOST_TEST(decimal("log(2)", 12) == "0.693147180560");
  BOOST_TEST(decimal("2/3", 5) == "0.66667");
  BOOST_TEST(decimal("1/4", 5) == "0.25");
  BOOST_TEST(decimal("sqrt(2)", 20) == "1.4142135623730950488");
  BOOST_TEST(decimal("exp(1)", 20) == "2.7182818284590452354");
}

BOOST_AUTO_TEST_CASE(a_value_just_off_a_rounding_boundary_goes_to_its_own_side) {
  BOOST_TEST(decimal("1/4 + 2^-2000*log(3)", 1) == "0.3");
  BOOST_TEST(decimal("1/4 - 2^-2000*log(3)", 1) == "0.2");
}

BOOST_AUTO_TEST_CASE(numbers_are_read_exactly_from_their_text) {
  BOOST_TEST(exact("0.1 + 0.2") == "3/10");
  BOOST_TEST(exact("2.5e-3") == "1/400");
  BOOST_TEST(exact("2^-40") == "1/1099511627776");
  BOOST_TEST(exact("010") == "10");
  BOOST_TEST(exact("2/4") == "1/2");
}

BOOST_AUTO_TEST_CASE(operators_bind_as_in_mathematics) {
  BOOST_TEST(exact("1 + 2*3^2") == "19");
  BOOST_TEST(exact("(-2^2)") == "-4");
  BOOST_TEST(exact("8 - 4 - 2") == "2");
  BOOST_TEST(exact("8/4/2") == "1");
  BOOST_TEST(exact("2/3^2") == "2/9");
  BOOST_TEST(exact("min(1, 2) + max(10, 20) + abs(-100)") == "121");
}

BOOST_AUTO_TEST_CASE(parameters_have_names) {
  BOOST_TEST(exact("beta") == "1/2");
  BOOST_TEST(exact("lambda") == "1/8");
  BOOST_TEST(exact("alpha") == "1/4");
}

BOOST_AUTO_TEST_CASE(log_is_in_the_unit_of_the_case_and_ln_is_natural) {
  write("case.yaml", coin("unit: bits\n"));
  BOOST_TEST(exact("log(8)") == "3");
  BOOST_TEST(exact("H(Y)") == "1");
  BOOST_TEST(decimal("ln(2)", 7) == "0.6931472");
  BOOST_TEST(decimal("log(3)", 9) == "1.58496250");
}

BOOST_AUTO_TEST_CASE(infinity_fills_all_four_keys) {
  const PrintedValue printed = value("inf + 1");
  BOOST_TEST(printed.exact.value_or("none") == "inf");
  BOOST_TEST(printed.decimal.value_or("none") == "inf");
  BOOST_TEST(printed.lower == "inf");
  BOOST_TEST(printed.upper == "inf");
}

BOOST_AUTO_TEST_CASE(an_undefined_value_has_no_digits_and_no_bounds) {
  for (const char* expression : {"inf - inf", "rate/dec_gap", "log(-1)"}) {
    BOOST_TEST_CONTEXT(expression) {
      const PrintedValue printed = value(expression);
      BOOST_TEST(printed.exact.value_or("none") == "undefined");
      BOOST_TEST(!printed.decimal.has_value());
      BOOST_TEST(printed.lower == "-inf");
      BOOST_TEST(printed.upper == "inf");
    }
  }
}

BOOST_AUTO_TEST_CASE(equality_of_logs_is_decided_without_factoring) {
  // Written out, the product of 10^199 + 153 and 10^199 + 7 gives no hint of its factors.
  const std::string first = "1" + std::string(196, '0') + "153";
  const std::string second = "1" + std::string(198, '0') + "7";
  const std::string product = "1" + std::string(196, '0') + "160" + std::string(195, '0') + "1071";
  const std::string sum_of_logs = "log(" + first + ") + log(" + second + ")";
  check_claims("holds", {"log(6) == log(2) + log(3)", "log(" + product + ") == " + sum_of_logs,
                         "log(" + product + " + 1) > " + sum_of_logs});
  check_claims("refuted", {"log(" + product + " + 1) == " + sum_of_logs});
}

BOOST_AUTO_TEST_CASE(an_identity_that_is_off_by_2_to_the_minus_2000_is_refuted) {
  check_claims("refuted", {"log(6) == log(2) + log(3) + 2^-2000*log(3)",
                           "log(6) >= log(2) + log(3) + 2^-2000*log(3)",
                           "rate == I(Y;Z|X) + prior_gap + 2^-2000*log(3)"});
}

BOOST_AUTO_TEST_CASE(comparisons_tell_strict_from_weak) {
  check_claims("holds", {"log(4) <= 2*log(2)", "log(4) >= 2*log(2)", "log(2) != log(3)",
                         "inf <= inf", "inf == inf", "0*inf == 0", "log(2)*log(3) < 1"});
  check_claims("refuted",
               {"log(4) < 2*log(2)", "log(4) > 2*log(2)", "log(4) != 2*log(2)", "inf < inf"});
}

BOOST_AUTO_TEST_CASE(logic_short_circuits) {
  check_claims("holds",
               {"1 < 2 or rate/dec_gap > 0", "not (2 < 1 and rate/dec_gap > 0)", "1 < 2 => 2 < 3"});
  check_claims("refuted", {"1 < 2 => 3 < 2", "1 < 2 and 3 < 2", "not (1 < 2)"});
  check_claims("vacuous", {"2 < 1 => 3 < 2"});
  check_claims("vacuous", {"inf - inf == 0", "rate/dec_gap > 0"}, kFailed);
}

BOOST_AUTO_TEST_CASE(a_joint_law_has_its_own_variables) {
  // C is A xor B: independent of each, yet determined by both.
  write(
      "case.yaml",
      "unit: bits\nvariables: [A, B, C]\njoint: {weights: [[[1, 0], [0, 1]], [[0, 1], [1, 0]]]}\n");
  BOOST_TEST(exact("H(A,B,C)") == "2");
  BOOST_TEST(exact("I(A;C)") == "0");
  BOOST_TEST(exact("I(A;C|B)") == "1");
  BOOST_TEST(exact("I(A,B;C)") == "1");
  BOOST_TEST(exact("VI(A;C)") == "2");
  BOOST_TEST(exact("VI(A;C|B)") == "0");
}

BOOST_AUTO_TEST_CASE(a_case_may_be_json_or_use_aliases) {
  for (const char* text : {R"({"p": [["1/4", 0.75], [0.25, "3/4"]], "strategy": [0, 1]})",
                           "p: [&row [1/4, 3/4], *row]\nstrategy: [0, 1]\n"}) {
    write("case.yaml", text);
    BOOST_TEST(exact("H(Y|X) - log(4) + 3/4*log(3)") == "0", text);
  }
}

BOOST_AUTO_TEST_CASE(a_row_that_is_off_by_rounding_is_rescaled_and_reported) {
  write("case.yaml", "p: [[0.3333333, 0.3333333, 0.3333333]]\nstrategy: [0, 1, 1]\n");
  BOOST_TEST(exact("H(Y)") == "log(3)");
  const Outcome outcome = run({"verify", "case.yaml"});
  BOOST_TEST(mentions(outcome.out + outcome.err, "rescal"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
