#include <boost/test/unit_test.hpp>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

/// The three shards of a random sweep, in `parts`.
struct Sharded : Workspace {
  Sharded() {
    write("case.yaml", random_triples(250));
    for (const char* shard : {"1/3", "2/3", "3/3"}) {
      BOOST_TEST_REQUIRE(
          exits(run({"verify", "case.yaml", "--shard", shard, "--out", "parts"}), kPassed));
    }
  }

  static std::string part(int index, const std::string& folder = "parts", int count = 3) {
    return folder + "/case.shard-" + std::to_string(index) + "-of-" + std::to_string(count) +
           ".json";
  }

  void rejects(std::vector<std::string> certificates, const std::string& cause) const {
    certificates.insert(certificates.begin(), "check");
    const Outcome outcome = run(certificates);
    BOOST_TEST(exits(outcome, kFailed));
    BOOST_TEST(mentions(outcome.out + outcome.err, cause));
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_shards, Sharded)

BOOST_AUTO_TEST_CASE(a_whole_set_is_valid_in_any_order) {
  BOOST_TEST(exits(run({"check", "parts", "--case", "case.yaml"}), kPassed));
  BOOST_TEST(exits(run({"check", part(3), part(1), part(2)}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_missing_shard_is_rejected) {
  rejects({part(2), part(3)}, "instances 0 to 165");
  rejects({part(1), part(3)}, "instances 166 to 332");
  rejects({part(1), part(2)}, "instances 333 to 499");
}

BOOST_AUTO_TEST_CASE(a_repeated_or_overlapping_shard_is_rejected) {
  write("copy.json", read(part(2)));
  rejects({"parts", "copy.json"}, "two shards");
  BOOST_TEST(exits(run({"verify", "case.yaml", "--shard", "1/2", "--out", "halves"}), kPassed));
  rejects({part(1, "halves", 2), part(2), part(3)}, "two shards");
}

BOOST_AUTO_TEST_CASE(a_shard_of_another_family_is_rejected) {
  write("case.yaml", random_triples(250, 2));
  BOOST_TEST(exits(run({"verify", "case.yaml", "--shard", "2/3", "--out", "other"}), kPassed));
  rejects({part(1), part(2, "other"), part(3)}, "instances 166 to 332");
  rejects({"parts", part(2, "other")}, "rejected: " + part(2, "other"));
}

BOOST_AUTO_TEST_CASE(the_name_of_a_shard_does_not_stand_for_its_case) {
  write("two/right.yaml", "claims: 1 > 0");
  write("two/wrong.yaml", "claims: 1 < 0");
  BOOST_TEST_REQUIRE(exits(run({"verify", "two/right.yaml", "--out", "made"}), kPassed));
  write("made/wrong.shard-1-of-2.json", read("made/right.json"));
  const Outcome outcome = run({"check", "made", "--case", "two", "--every-case"});
  BOOST_TEST(exits(outcome, kFailed));
  BOOST_TEST(mentions(outcome.out, "it is not of the case two/wrong.yaml"));
}

BOOST_AUTO_TEST_CASE(a_run_takes_over_the_finished_shards) {
  BOOST_TEST(exits(run({"verify", "case.yaml", "--out", "whole"}), kPassed));
  remove(part(2));
  BOOST_TEST(mentions(run({"verify", "case.yaml", "--out", "parts"}).out, "took 333 instances"));
  BOOST_CHECK(read("parts/case.json") == read("whole/case.json"));
}

BOOST_AUTO_TEST_CASE(a_changed_case_takes_over_nothing) {
  write("case.yaml", random_triples(250, 2));
  for (const char* out : {"whole", "parts"})
    BOOST_TEST(exits(run({"verify", "case.yaml", "--out", out}), kPassed));
  BOOST_CHECK(read("parts/case.json") == read("whole/case.json"));
}

BOOST_AUTO_TEST_CASE(the_cases_of_a_folder_are_dealt_out) {
  for (const std::string name : {"a", "b", "c"}) write("cases/" + name + ".yaml", coin());
  for (const char* shard : {"1/2", "2/2"})
    BOOST_TEST(exits(run({"verify", "cases", "--shard", shard, "--out", shard}), kPassed));
  BOOST_CHECK(files_under(path("1/2")) == (std::vector<std::string>{"a.json", "c.json"}));
  BOOST_CHECK(files_under(path("2/2")) == std::vector<std::string>{"b.json"});
}

BOOST_AUTO_TEST_CASE(a_shard_that_makes_no_sense_is_bad_usage) {
  for (const char* shard : {"0/3", "4/3", "1/0", "1", "a/b"})
    BOOST_TEST(exits(run({"verify", "case.yaml", "--shard", shard}), kBadInput));
  write("coin.yaml", coin());
  BOOST_TEST(exits(run({"verify", "coin.yaml", "--shard", "1/2"}), kBadInput));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
