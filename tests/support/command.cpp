#include "tests/support/command.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace exactinfo::testing {
namespace {

/// Output goes to files, since a full pipe would block the child.
pid_t spawn(std::vector<std::string>& words, const std::string& folder, const TempFolder& streams) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (auto& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  const std::string out = streams.path("out");
  const std::string err = streams.path("err");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + words[0]);
  return child;
}

std::string excerpt(const std::string& text) {
  constexpr std::size_t kLimit = 2000;
  return text.size() <= kLimit ? text : text.substr(0, kLimit) + "...";
}

}  // namespace

Outcome Workspace::run(std::vector<std::string> arguments) const {
  Outcome outcome;
  outcome.command_line = "exactinfo";
  for (const auto& argument : arguments) outcome.command_line += " " + argument;
  arguments.insert(arguments.begin(), EXACTINFO_COMMAND);

  const TempFolder streams;
  const pid_t child = spawn(arguments, path(), streams);
  int status = 0;
  rusage usage{};
  while (wait4(child, &status, 0, &usage) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "wait4");
  }
  outcome.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  outcome.out = streams.read("out");
  outcome.err = streams.read("err");
  outcome.peak_memory_kib = usage.ru_maxrss;
  return outcome;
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
