// `check` must reject evidence about encoders that does not prove its result. The cause is tested
// too, since nearly any change would also be caught by moving a printed digit.

#include <boost/test/unit_test.hpp>
#include <functional>
#include <nlohmann/json.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

using Json = nlohmann::ordered_json;

/// The coin with two decoders, of which the first has the best bad encoder.
struct EncoderEvidence : Workspace {
  void certify(const std::string& encoders) {
    write("case.yaml", coin("decoders:\n"
                            "  soft: [[[3/4, 1/4], [1/4, 3/4]]]\n"
                            "  softer: [[[2/3, 1/3], [1/3, 2/3]]]\n"
                            "beta: 1/4\ndelta: 1/2\nencoders: " +
                            encoders));
    BOOST_TEST_REQUIRE(exits(run({"verify", "case.yaml", "--out", "."}), kPassed));
    original = Json::parse(read("case.json"));
    write("same.json", original.dump());
    BOOST_TEST_REQUIRE(exits(run({"check", "same.json"}), kPassed));
  }

  /// Makes the change in the evidence of each margin in turn.
  void rejects(const std::string& cause, const std::function<void(Json&)>& change) const {
    for (const char* goal : {"margin_strong", "margin_weak"}) {
      Json changed = original;
      change(changed.at("evidence").at("encoders").at(goal));
      write("changed.json", changed.dump());
      const Outcome outcome = run({"check", "changed.json"});
      BOOST_TEST_CONTEXT(goal) {
        BOOST_TEST(exits(outcome, kFailed));
        BOOST_TEST(mentions(outcome.out + outcome.err, cause));
      }
    }
  }

  Json original;
};

Json encoder(const char* weights) { return {{"weights", Json::parse(weights)}}; }

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_encoder_evidence, EncoderEvidence)

BOOST_AUTO_TEST_CASE(an_invalid_dual_point_is_rejected) {
  certify("all");
  rejects("multiplier is negative", [](Json& goal) { goal["duals"][0]["multiplier"] = "-1/8"; });
  for (const char* law : {"a", "b", "router"}) {
    const auto set_row = [law](const char* first, const char* second) {
      return [=](Json& goal) { goal["duals"][0].at(law)[0] = Json::array({first, second}); };
    };
    BOOST_TEST_CONTEXT(law) {
      rejects("sums past 1", set_row("1/2", "0.5000000000000000000000000000000000000001"));
      rejects("negative entry", set_row("3/2", "-1/2"));
      rejects(law == std::string("router") ? "has a zero" : "0 at an allowed label",
              set_row("1", "0"));
      rejects("wrong shape", [law](Json& goal) { goal["duals"][0].at(law).erase(0); });
    }
  }
}

BOOST_AUTO_TEST_CASE(a_valid_dual_point_that_proves_less_is_rejected) {
  certify("all");
  rejects("statements[profiled-recovery]",
          [](Json& goal) { goal["duals"][0]["multiplier"] = "1"; });
  rejects("statements[profiled-recovery]",
          [](Json& goal) { goal["duals"][1] = {{"kind", "none"}}; });
}

BOOST_AUTO_TEST_CASE(a_pair_left_out_is_rejected) {
  for (const char* encoders : {"all", "hard"}) {
    certify(encoders);
    for (const int pair : {0, 1}) {
      rejects("one dual point for each pair", [pair](Json& goal) { goal["duals"].erase(pair); });
    }
  }
}

BOOST_AUTO_TEST_CASE(an_encoder_that_is_not_bad_is_rejected) {
  certify("all");
  rejects("infeasible", [](Json& goal) { goal["encoder"] = encoder("[[[99, 1], [1, 99]]]"); });
  certify("hard");
  rejects("infeasible", [](Json& goal) { goal["encoder"] = encoder("[[[0, 1], [1, 0]]]"); });
}

BOOST_AUTO_TEST_CASE(an_encoder_outside_the_class_is_rejected) {
  certify("hard");
  rejects("not hard", [](Json& goal) { goal["encoder"] = encoder("[[[1, 1], [1, 1]]]"); });
}

BOOST_AUTO_TEST_CASE(an_exact_margin_needs_a_complete_walk) {
  certify("hard");
  rejects("statements[profiled-recovery]", [](Json& goal) { goal["complete"] = false; });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
