// tests/released holds certificates as released versions wrote them. They are never refreshed.

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "tests/support/results.hpp"

namespace exactinfo::testing {

BOOST_FIXTURE_TEST_SUITE(command_released, Workspace)

BOOST_AUTO_TEST_CASE(every_released_certificate_still_checks) {
  BOOST_TEST(files_under(source_path("tests/released")).size() >= 50);
  BOOST_TEST(exits(run({"check", source_path("tests/released")}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_released_baseline_still_passes) {
  for (const char* name : {"two-tasks", "all-encoders", "profiled-finite", "sweep"}) {
    BOOST_TEST(
        exits(run({"verify", example(name), "--baseline", source_path("tests/released/version-1")}),
              kPassed));
  }
}

BOOST_AUTO_TEST_CASE(a_stored_minimiser_distance_must_be_that_of_the_witness) {
  std::string text = read_file(source_path("tests/released/version-1/all-encoders.json"));
  const std::string key = "\"upper\": \"";
  text.insert(text.find(key, text.find("minimiser_distance")) + key.size(), "-");
  write("altered.json", text);
  BOOST_TEST(exits(run({"check", "altered.json"}), kFailed));
}

BOOST_AUTO_TEST_CASE(an_altered_one_is_rejected_but_its_wording_is_free) {
  using Json = nlohmann::json;
  const auto check_with = [&](const char* name, const std::string& change) {
    const Json original = Json::parse(read_file(source_path("tests/released/version-1/") + name));
    write("altered.json", original.patch(Json::array({Json::parse(change)})).dump());
    return run({"check", "altered.json"});
  };
  const auto set = [](const std::string& place, const std::string& value) {
    return R"({"op": "replace", "path": ")" + place + R"(", "value": )" + value + "}";
  };
  BOOST_TEST(
      exits(check_with("two-tasks.json", set("/statements/15/reason", R"("reworded")")), kPassed));
  for (const std::string& change :
       {set("/statements/15/verdict", R"("holds")"), set("/recovered", "false"),
        set("/instance/lambda", R"("1/7")"), set("/statements/12/values/margin/lower", R"("0.04")"),
        set("/statements/12/witness/margin/labels/0/0", R"("1")"),
        set("/evidence/latents/margin/witness", "null"),
        std::string(R"({"op": "remove", "path": "/statements/3"})")})
    BOOST_TEST(exits(check_with("two-tasks.json", change), kFailed), change);
  BOOST_TEST(
      exits(check_with("sweep.json", set("/evidence/sweep/tally/statements/0/6", "1")), kFailed));
}

BOOST_AUTO_TEST_CASE(upgrade_rewrites_them_for_the_lone_checker) {
  std::vector<std::string> words{EXACTINFO_CHECKER};
  const std::string folder = source_path("tests/released/version-1/");
  for (const std::string& name : files_under(folder)) {
    write("stored/" + name, read_file(folder + name));
    words.push_back("stored/" + name);
  }
  write("stored/damaged.json", "{");
  BOOST_TEST(exits(run({"upgrade", "stored"}), kFailed));
  BOOST_TEST(read("stored/damaged.json") == "{");
  BOOST_TEST(exits(Process(words, path()).finish(), kPassed));
  BOOST_TEST(mentions(run({"upgrade", "stored/two-tasks.json"}).out, "up to date"));
  BOOST_TEST(exits(run({"verify", example("two-tasks")}), kPassed));
  BOOST_TEST(read("stored/two-tasks.json") == read("certificates/two-tasks.json"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
