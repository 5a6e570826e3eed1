#include <boost/test/unit_test.hpp>
#include <csignal>
#include <thread>

#include "tests/command/samples.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

constexpr const char* kProgress = "certificates/case.progress";

struct Killed : Workspace {
  /// Whether the kill came between a checkpoint and the certificate.
  [[nodiscard]] bool kill_midway(int draws) const {
    write("case.yaml", random_triples(draws));
    remove("certificates/case.json");
    Process process = start({"verify", "case.yaml", "--threads", "1"});
    while (!exists(kProgress) && !process.has_ended())
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    process.kill();
    const Outcome outcome = process.finish();
    if (outcome.exit_code != 128 + SIGKILL) BOOST_TEST_REQUIRE(exits(outcome, kPassed));
    if (!exists("certificates/case.json")) return true;
    remove(kProgress);
    return false;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_resume, Killed)

BOOST_AUTO_TEST_CASE(a_killed_run_resumes_to_the_same_certificate) {
  // The family grows until it outlasts a checkpoint, however fast the machine is.
  for (int draws = 30'000; !kill_midway(draws); draws *= 2) BOOST_TEST_REQUIRE(draws < 10'000'000);
  const Outcome resumed = run({"verify", "case.yaml"});
  BOOST_TEST(exits(resumed, kPassed));
  BOOST_TEST(mentions(resumed.out, "from earlier runs"));
  BOOST_TEST(!exists(kProgress));

  BOOST_TEST(exits(run({"verify", "case.yaml", "--out", "unbroken"}), kPassed));
  BOOST_CHECK(read("certificates/case.json") == read("unbroken/case.json"));
}

BOOST_AUTO_TEST_CASE(damaged_progress_is_done_again) {
  write("case.yaml", random_triples(250));
  BOOST_TEST(exits(run({"verify", "case.yaml", "--out", "unbroken"}), kPassed));
  write(kProgress, read("unbroken/case.json").substr(0, 500));
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  BOOST_CHECK(read("certificates/case.json") == read("unbroken/case.json"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
