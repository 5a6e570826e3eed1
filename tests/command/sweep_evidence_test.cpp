// `check` must reject a sweep's certificate once it has been made untrue.

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

using Json = nlohmann::ordered_json;

/// A row of the tally.
enum Column : unsigned char {
  kHolds = 1,
  kRefuted = 3,
  kExample = 4,
  kEqualities = 6,
  kTightest = 7
};

/// The certificate of the example, whose last statement is the false claim.
struct Swept : Workspace {
  Swept() {
    BOOST_TEST_REQUIRE(exits(run({"verify", example("sweep"), "--out", "."}), kPassed));
    certificate = Json::parse(read("sweep.json"));
  }

  [[nodiscard]] Outcome check() const {
    write("changed.json", certificate.dump());
    return run({"check", "changed.json"});
  }

  Json& claim() { return certificate.at("statements").back(); }
  Json& evidence() { return certificate.at("evidence").at("sweep"); }
  Json& row() { return evidence().at("tally").at("statements").back(); }

  void change_counterexample(const char* key, const Json& value) {
    evidence().at("counterexamples").at("claim-2").at(key) = value;
  }

  Json certificate;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_sweep_evidence, Swept)

BOOST_AUTO_TEST_CASE(a_new_layout_is_valid) { BOOST_TEST(exits(check(), kPassed)); }

BOOST_AUTO_TEST_CASE(changed_counts_are_rejected_even_if_the_tally_agrees) {
  claim().at("counts").update({{"holds", 702}, {"refuted", 27}});
  BOOST_TEST(exits(check(), kFailed));
  row().at(kHolds) = 702;
  row().at(kRefuted) = 27;
  BOOST_TEST(exits(check(), kFailed));
}

BOOST_AUTO_TEST_CASE(a_changed_number_in_the_tally_is_rejected) {
  for (const Column column : {kExample, kEqualities, kTightest}) {
    const int original = row().at(column);
    row().at(column) = original + 1;
    BOOST_TEST(exits(check(), kFailed));
    row().at(column) = original;
  }
}

BOOST_AUTO_TEST_CASE(a_changed_range_is_rejected) {
  const Json original = certificate;
  for (const auto& [begin, end] : {std::pair{1, 729}, {0, 728}, {0, 730}, {1, 730}}) {
    certificate = original;
    Json& tally = evidence().at("tally");
    tally.update({{"begin", begin}, {"end", end}});
    for (Json& row : tally.at("statements"))
      row[kHolds] = row[kHolds].get<int>() + end - begin - 729;
    BOOST_TEST(exits(check(), kFailed));
  }
}

BOOST_AUTO_TEST_CASE(a_shard_cannot_pass_for_the_whole) {
  BOOST_TEST(exits(run({"verify", example("sweep"), "--shard", "1/2", "--out", "."}), kPassed));
  certificate = Json::parse(read("sweep.shard-1-of-2.json"));
  evidence().at("shard") = {1, 1};
  BOOST_TEST(exits(check(), kFailed));
  evidence().erase("shard");
  BOOST_TEST(exits(check(), kFailed));
}

BOOST_AUTO_TEST_CASE(a_larger_family_is_rejected) {
  certificate.at("instance").at("sweep").at("over").at(0).at("denominator") = 3;
  BOOST_TEST(exits(check(), kFailed));
}

BOOST_AUTO_TEST_CASE(a_counterexample_that_does_not_refute_is_rejected) {
  change_counterexample("beta", "1");
  const Outcome outcome = check();
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out + outcome.err, "does not refute"));
}

BOOST_AUTO_TEST_CASE(a_counterexample_to_another_claim_is_rejected) {
  change_counterexample("claims", Json::parse(R"([{"claim-2": "1 < 0"}])"));
  BOOST_TEST(exits(check(), kFailed));
  change_counterexample("beta", "1");
  BOOST_TEST(exits(check(), kFailed));
}

BOOST_AUTO_TEST_CASE(a_spare_or_missing_counterexample_is_rejected) {
  Json& examples = evidence().at("counterexamples");
  examples["claim-1"] = Json(examples.at("claim-2"));
  BOOST_TEST(exits(check(), kFailed));
  examples = Json::object();
  BOOST_TEST(exits(check(), kFailed));
}

BOOST_AUTO_TEST_CASE(evidence_for_an_unknown_goal_is_rejected) {
  certificate.at("evidence")["latents"]["bogus"] = {{"complete", false}, {"witness", nullptr}};
  BOOST_TEST(mentions(check().out, "no such goal"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
