#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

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
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + words[0]);
  return child;
}

}  // namespace

Process::Process(std::vector<std::string> words, const std::string& folder)
    : child_(spawn(words, folder, streams_)) {
  for (const auto& word : words) command_line_ += (command_line_.empty() ? "" : " ") + word;
}

Process::~Process() {
  if (child_ == 0) return;
  kill();
  waitpid(child_, nullptr, 0);
}

bool Process::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

void Process::kill() const {
  if (child_ != 0) ::kill(child_, SIGKILL);
}

Outcome Process::finish() {
  int status = 0;
  const pid_t child = std::exchange(child_, 0);
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "waitpid");
  }
  return {.command_line = command_line_,
          .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = streams_.read("out"),
          .err = streams_.read("err")};
}

}  // namespace exactinfo::testing
