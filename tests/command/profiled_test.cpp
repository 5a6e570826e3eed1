// The profiled margin over hard and over all encoders, on cases whose answers are known by hand.

#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/oracle/precise.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

using oracle::Precise;

struct Margins : Workspace {
  [[nodiscard]] PrintedValue value(const std::string& expression,
                                   const std::vector<std::string>& options = {}) const {
    std::vector<std::string> arguments = {"eval", "case.yaml", expression, "--json"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Outcome outcome = run(arguments);
    BOOST_TEST(exits(outcome, kPassed));
    return printed_values(outcome).at(expression);
  }

  /// The results of `verify`, whose certificate must be valid.
  [[nodiscard]] PrintedCase verified() const {
    PrintedCase printed = printed_case(run({"verify", "case.yaml", "--json"}));
    BOOST_TEST(mentions(run({"check", printed.certificate}).out, "valid ("));
    return printed;
  }
};

void check_width(const PrintedValue& printed, const std::string& width) {
  BOOST_CHECK_MESSAGE(
      Precise::parse(printed.upper) - Precise::parse(printed.lower) <= Precise::parse(width),
      "[" << printed.lower << ", " << printed.upper << "] is wider than " << width);
}

void check_encloses(const PrintedValue& printed, const Precise& truth,
                    const std::string& width = "1e-12") {
  BOOST_CHECK_MESSAGE(
      Precise::parse(printed.lower) <= truth && truth <= Precise::parse(printed.upper),
      truth.text() << " is outside [" << printed.lower << ", " << printed.upper << "]");
  check_width(printed, width);
}

Precise ln(int numerator, int denominator = 1) {
  return Precise::ln(oracle::Fraction(numerator) / denominator);
}

/// The soft coin's margin in nats, where delta binds.
///
/// The problem is convex and symmetric, so a best bad encoder flips each label with one probability
/// e, at which its distance 2·H(e) is delta.
Precise soft_coin_margin(const Precise& beta, const Precise& delta) {
  oracle::Fraction flip(1, 4);
  oracle::Fraction step(1, 8);
  for (int halving = 0; halving < 300; ++halving, step /= 2) {
    const oracle::Fraction keep = 1 - flip;
    const Precise entropy = -(Precise::ln(flip) * flip) - (Precise::ln(keep) * keep);
    flip += entropy * 2 < delta ? step : -step;
  }
  return ((ln(3) * flip) - (beta * delta / 2)) / (Precise(1) - beta);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_profiled, Margins)

BOOST_AUTO_TEST_CASE(the_examples_are_recovered) {
  for (const char* name : {"profiled-finite", "all-encoders", "all-encoders-and-routers"}) {
    BOOST_TEST_CONTEXT(name) {
      const Outcome outcome = run({"verify", example(name), "--json"});
      BOOST_TEST(exits(outcome, kPassed));
      const PrintedCase printed = printed_case(outcome);
      BOOST_TEST(printed.recovered == "true");
      for (const char* id : kProfiledStatements) BOOST_TEST(printed.verdict(id) == "holds", id);
      for (const char* margin : {"margin_weak", "margin_strong"}) {
        check_width(printed.statements.at("profiled-recovery").values.at(margin), "1e-12");
      }
      BOOST_TEST(exits(run({"check", printed.certificate, "--case", example(name)}), kPassed));
    }
  }
}

// With one input the distances agree, and by symmetry the fair router is the best of all.
BOOST_AUTO_TEST_CASE(the_margin_is_enclosed_to_the_width_asked_for) {
  for (const std::string routers : {"all", "{fair: [[1/2, 1/2]]}"}) {
    for (const std::string beta : {"0", "0.5"}) {
      std::string text = coin("encoders: all\ndelta: 6/5\n");
      text += "decoders: {soft: [[[3/4, 1/4], [1/4, 3/4]]]}\nrouters: " + routers;
      text += "\nbeta: " + beta;
      write("case.yaml", text);
      const Precise truth = soft_coin_margin(Precise::parse(beta), Precise::parse("1.2"));
      for (const char* margin : {"margin_weak", "margin_strong"}) {
        BOOST_TEST_CONTEXT(margin << " of\n" << text) {
          check_encloses(value(margin), truth);
          check_encloses(value(margin, {"--digits", "50"}), truth, "1e-50");
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(in_bits_delta_and_the_margin_are_both_in_bits) {
  write("case.yaml", soft_coin("encoders: all\nunit: bits\nbeta: 1/2\ndelta: 7/4\n"));
  check_encloses(value("margin_strong"),
                 soft_coin_margin(Precise::parse("0.5"), ln(2) * 7 / 4) / ln(2));
}

BOOST_AUTO_TEST_CASE(a_certificate_keeps_fifty_digits) {
  for (const char* name : {"all-encoders", "all-encoders-and-routers"}) {
    const Outcome outcome = run({"verify", example(name), "--digits", "50", "--json"});
    BOOST_TEST(exits(outcome, kPassed));
    const PrintedCase printed = printed_case(outcome);
    for (const char* quantity : {"margin_weak", "margin_strong", "min_loss"}) {
      check_width(printed.statements.at("profiled-recovery").values.at(quantity), "1e-50");
    }
    BOOST_TEST(exits(run({"check", printed.certificate}), kPassed));
  }
}

// The best encoder flips one label in ten. Its distance is 0.65, so it is itself bad.
BOOST_AUTO_TEST_CASE(an_inactive_constraint_leaves_the_overall_minimum) {
  write("case.yaml", soft_coin("encoders: all\nbeta: 1/2\ndelta: 1/2\n"));
  check_encloses(value("min_loss"), ln(16, 5) / 2);
  check_encloses(value("margin_strong"), ln(9, 10));
  const Precise distance = (ln(10) + (ln(10, 9) * 9)) / 5;
  const Precise miss = Precise::parse(value("minimiser_distance").lower) - distance;
  BOOST_CHECK(miss * miss < Precise::parse("1e-10"));
  BOOST_TEST(verified().verdict("profiled-recovery") == "vacuous");
}

BOOST_AUTO_TEST_CASE(the_margin_changes_sign_at_least_delta) {
  write("case.yaml", soft_coin("encoders: all\nbeta: 1/2\ndelta: 1\n"));
  const PrintedValue least = value("least_delta");
  check_width(least, "1e-12");
  const Precise beta = Precise::parse("0.5");
  BOOST_CHECK(soft_coin_margin(beta, Precise::parse(least.lower)) <= 0);
  BOOST_CHECK(soft_coin_margin(beta, Precise::parse(least.upper)) >= 0);
}

BOOST_AUTO_TEST_CASE(an_empty_bad_set_gives_an_infinite_margin) {
  // No distance passes 2·log 2; and an exact decoder leaves only the strategy a finite loss.
  for (const auto& text :
       {soft_coin("delta: 7/5\n"), coin("induced_pairs: strategy\ndelta: 1/9\n")}) {
    for (const char* encoders : {"all", "hard", "{swapped: [[[0, 1], [1, 0]]]}"}) {
      BOOST_TEST_CONTEXT(text << encoders) {
        write("case.yaml", text + "beta: 1/2\nencoders: " + encoders);
        BOOST_CHECK(value("margin_strong").exact == "inf");
        BOOST_CHECK(value("margin_weak").exact == "inf");
        BOOST_TEST(verified().verdict("profiled-recovery") == "holds");
      }
    }
  }
}

// At beta = 0 a flat decoder gives every encoder the same loss. In the second case it costs what
// the exact decoder saves, so the tie is between pairs.
BOOST_AUTO_TEST_CASE(a_tie_is_never_given_a_sign) {
  const std::string flat = "decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}\ndelta: 1/2\n";
  for (const std::string& text :
       {coin(flat),
        coin(flat + "unit: bits\nbeta: 1/2\nlambda: 1/2\ninduced_pairs: {strategy: 1}\n")}) {
    BOOST_TEST_CONTEXT(text) {
      write("case.yaml", text + "encoders: hard\n");
      BOOST_CHECK(value("margin_strong").exact == "0");
      const PrintedCase exact = verified();
      BOOST_TEST(exact.verdict("profiled-recovery") == "vacuous");
      BOOST_TEST(exact.recovered == "false");

      write("case.yaml",
            text + "encoders: all\nclaims: {above: margin_strong > 0, below: margin_strong < 0}\n");
      const PrintedCase printed = verified();
      check_encloses(printed.statements.at("profiled-recovery").values.at("margin_strong"), 0);
      for (const char* id : {"profiled-recovery", "above", "below"}) {
        BOOST_TEST(printed.verdict(id) != "holds", id);
      }
      BOOST_TEST(printed.recovered != "true");
    }
  }
}

BOOST_AUTO_TEST_CASE(more_digits_settle_a_near_tie) {
  const std::string text = coin(
      "decoders: {flat: [[[1/2, 1/2], [1/2, 1/2]]]}\ninduced_pairs: {strategy: 1}\n"
      "encoders: all\nunit: bits\nbeta: 1/2\ndelta: 1/2\n");
  for (const auto& [lambda, verdict] : std::map<std::string, std::string>{
           {"lambda: 1/2 - 1e-30", "holds"}, {"lambda: 1/2 + 1e-30", "vacuous"}}) {
    write("case.yaml", text + lambda);
    const std::string rough = verified().verdict("profiled-recovery");
    BOOST_CHECK(rough == verdict || rough == "undecided");
    const Outcome fine = run({"verify", "case.yaml", "--digits", "40", "--json"});
    BOOST_TEST(printed_case(fine).verdict("profiled-recovery") == verdict, lambda);
  }
}

BOOST_AUTO_TEST_CASE(a_failed_hypothesis_is_vacuous_with_its_reason) {
  for (const auto& [text, reason] : std::map<std::string, std::string>{
           {coin("decoders: {backwards: [[[0, 1], [1, 0]]]}\n"), "finite loss"},
           {coin("induced_pairs: strategy\nbeta: 1\n"), "beta < 1"},
           {soft_coin("beta: 3/2\n"), "beta < 1"}}) {
    for (const char* encoders : {"all", "hard", "{swapped: [[[0, 1], [1, 0]]]}"}) {
      BOOST_TEST_CONTEXT(text << encoders) {
        write("case.yaml", text + "delta: 1/2\nencoders: " + encoders);
        const PrintedStatement recovery = verified().statements.at("profiled-recovery");
        BOOST_TEST(recovery.verdict == "vacuous");
        BOOST_TEST(mentions(recovery.reason, reason));
        BOOST_CHECK(value("margin_strong").exact == "undefined");
      }
    }
  }
}

// There are 2^40 hard encoders. The cheapest way to be bad is to flip one output.
BOOST_AUTO_TEST_CASE(hard_encoders_are_not_enumerated) {
  std::string ones;
  std::string labels;
  std::string first;
  std::string second;
  for (int pair = 0; pair < 20; ++pair) {
    ones += "1, 1, ";
    labels += "0, 1, ";
    first += "3, 1, ";
    second += "1, 3, ";
  }
  write("case.yaml", "p: {weights: [[" + ones + "]]}\nstrategy: [" + labels +
                         "]\ndecoders: {soft: {weights: [[[" + first + "], [" + second +
                         "]]]}}\nencoders: hard\ndelta: 1/10\n");
  BOOST_CHECK(value("margin_strong").exact == "1/40*log(3)");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
