#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

std::string excerpt(const std::string& text) {
  constexpr std::size_t kLimit = 2000;
  return text.size() <= kLimit ? text : text.substr(0, kLimit) + "...";
}

}  // namespace

Process Workspace::start(std::vector<std::string> arguments,
                         const std::vector<std::string>& launcher) const {
  arguments.insert(arguments.begin(), EXACTINFO_COMMAND);
  arguments.insert(arguments.begin(), launcher.begin(), launcher.end());
  return {std::move(arguments), path()};
}

Outcome Workspace::run(std::vector<std::string> arguments) const {
  return start(std::move(arguments)).finish();
}

Outcome Workspace::run_capped(std::vector<std::string> arguments) const {
#ifdef EXACTINFO_SANITIZED
  return run(std::move(arguments));
#else
  return start(std::move(arguments), {"sh", "-c", R"(ulimit -v 1000000; exec "$@")", "sh"})
      .finish();
#endif
}

std::string example(const std::string& name) { return source_path("cases/" + name + ".yaml"); }

boost::test_tools::assertion_result exits(const Outcome& outcome, Exit expected) {
  boost::test_tools::assertion_result result(outcome.exit_code == expected);
  result.message() << "\n"
                   << excerpt(outcome.command_line) << "\nexited with " << outcome.exit_code
                   << ", expected " << static_cast<int>(expected)
                   << "\nstdout: " << excerpt(outcome.out) << "\nstderr: " << excerpt(outcome.err);
  return result;
}

boost::test_tools::assertion_result mentions(const std::string& text, const std::string& fragment) {
  boost::test_tools::assertion_result result(text.find(fragment) != std::string::npos);
  result.message() << "\nlooked for '" << fragment << "' in:\n" << excerpt(text);
  return result;
}

}  // namespace exactinfo::testing
