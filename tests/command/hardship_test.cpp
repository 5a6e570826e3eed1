// Input past a limit, and output that cannot be written.

#include <boost/test/unit_test.hpp>
#include <filesystem>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

std::string repeated(const std::string& text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

struct Hardship : Workspace {
  /// The script runs the command as "$@".
  Outcome run_in(const std::string& script, const std::vector<std::string>& arguments) const {
    return start(arguments, {"bash", "-c", script, "bash"}).finish();
  }

  void refuses(const char* command, const std::string& text, const std::string& cause) const {
    write("input", text);
    const Outcome outcome = run_capped({command, "input"});
    BOOST_TEST(outcome.exit_code == (std::string_view(command) == "check" ? kFailed : kBadInput));
    BOOST_TEST(mentions(outcome.out + outcome.err, cause));
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_hardship, Hardship)

BOOST_AUTO_TEST_CASE(input_past_a_limit_is_refused_within_a_gigabyte) {
  const std::string values = repeated("1,", 5'000'000);
  refuses("verify", "p: [" + values + "1]", "at most 5000000 values");
  refuses("check", "[" + values + "1]", "at most 5000000 values");
  refuses("verify", "a: &a [" + repeated("1,", 3000) + "1]\nb: [" + repeated("*a,", 3000) + "1]",
          "at most 5000000 values");
  refuses("verify", "p: " + repeated("[", 100), "at most 64 deep");
  refuses("verify", "beta: " + repeated("7", 100'001), "at most 100000 digits");
  refuses("verify", "beta: 1e100001", "exponent may be at most");
  refuses("verify", "p: {weights: [[" + repeated("1,", 1'000'000) + "1]]}",
          "at most 1000000 outputs");
  refuses("verify", "p: {weights: [[" + repeated("2^300000,", 5000) + "1]]}", "bits in all");
  write("wide.csv", repeated("1,1,1,1,1,1,1,1,1,1\n", 250'000));
  refuses("verify", "p: {weights: wide.csv}", "at most 2000000 entries");
  write("huge.csv", "");
  std::filesystem::resize_file(path("huge.csv"), 129 << 20);
  refuses("verify", "p: {weights: huge.csv}", "at most 128 MiB");
}

BOOST_AUTO_TEST_CASE(a_full_disk_keeps_the_old_certificate_and_leaves_no_draft) {
  BOOST_TEST(exits(run({"verify", example("two-tasks")}), kPassed));
  const std::string old = read("certificates/two-tasks.json");
  const Outcome outcome =
      run_in(R"(ulimit -f 2; exec "$@")", {"verify", example("two-tasks"), "--set", "alpha=1/3"});
  BOOST_TEST(exits(outcome, kBadInput));
  BOOST_TEST(mentions(outcome.err, "cannot write it"));
  BOOST_TEST(files_under(path("certificates")) == std::vector<std::string>{"two-tasks.json"});
  BOOST_TEST((read("certificates/two-tasks.json") == old));
}

BOOST_AUTO_TEST_CASE(output_that_is_lost_is_never_a_success) {
  for (const auto& arguments : std::vector<std::vector<std::string>>{
           {"verify", example("two-tasks")}, {"check", "certificates"}, {"list"}, {"--version"}}) {
    for (const char* script : {R"("$@" >/dev/full)", R"(exec 3> >(:); wait $!; "$@" >&3)",
                               R"(trap '' PIPE; exec 3> >(:); wait $!; "$@" >&3)"})
      BOOST_TEST(run_in(script, arguments).exit_code > kFailed, script << " " << arguments[0]);
  }
  BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_kill_at_any_moment_leaves_only_whole_certificates) {
  for (const char* seconds : {"0.005", "0.01", "0.02", "0.04", "0.08"}) {
    remove("certificates");
    const Outcome outcome =
        start({"verify", source_path("cases")}, {"timeout", "--foreground", "-s", "KILL", seconds})
            .finish();
    const auto names = files_under(path("certificates"));
    if (std::ranges::any_of(names, [](const std::string& name) { return name.ends_with(".json"); }))
      BOOST_TEST(exits(run({"check", "certificates"}), kPassed));
    BOOST_TEST((outcome.exit_code != kPassed ||
                names.size() >= files_under(source_path("cases/certificates")).size()));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
