// tests/released holds certificates as released versions wrote them. They are never refreshed.

#include <boost/test/unit_test.hpp>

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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
