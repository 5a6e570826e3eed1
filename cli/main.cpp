#include <gmp.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "cli/command_line.hpp"

namespace {

using namespace exactinfo;
using namespace exactinfo::cli;

std::atomic<bool> interrupted = false;

/// The first Ctrl-C asks the work to stop and report its bounds; the second ends the process.
void on_interrupt(int /*signal*/) {
  interrupted = true;
  std::signal(SIGINT, SIG_DFL);
}

int exit_code(Status status) {
  constexpr std::array kCodes{0, 3, 1, 2};
  return kCodes.at(static_cast<std::size_t>(status));
}

/// GMP aborts if it runs out of memory, and an allocator of ours may neither return nor throw then.
void* or_exit(void* memory) {
  if (memory != nullptr) return memory;
  std::fputs("exactinfo: out of memory\n", stderr);
  std::_Exit(exit_code(Status::bad_input));
}

Status run(int argc, char** argv) {
  struct Command {
    Status (*run)(const Arguments&);
    bool heeds_interrupts;
  };
  const std::map<std::string, Command> commands{
      {"verify", {run_verify, true}},    {"check", {run_check, true}},
      {"upgrade", {run_upgrade, true}},  {"eval", {run_eval, true}},
      {"report", {run_report, true}},    {"list", {run_list, false}},
      {"init", {run_init, false}},       {"reference", {run_reference, false}},
      {"vectors", {run_vectors, false}}, {"grade", {run_grade, false}}};
  Arguments arguments;
  arguments.options.interrupt = &interrupted;
  const auto parsed = parse_command_line(argc, argv, arguments);
  if (const auto* status = std::get_if<Status>(&parsed)) return *status;
  const Command& command = commands.at(std::get<std::string>(parsed));
  if (command.heeds_interrupts) std::signal(SIGINT, on_interrupt);
  return command.run(arguments);
}

}  // namespace

int main(int argc, char** argv) {
  // A write past a limit on the size of files then fails like any other, and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  mp_set_memory_functions([](std::size_t size) { return or_exit(std::malloc(size)); },
                          [](void* old, std::size_t /*old_size*/, std::size_t size) {
                            return or_exit(std::realloc(old, size));
                          },
                          nullptr);
  const char* cause = "cannot write to standard output";
  try {
    const Status status = run(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return exit_code(status);
  } catch (const std::bad_alloc&) {
    cause = "out of memory";
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return exit_code(Status::bad_input);
  }
  std::fprintf(stderr, "exactinfo: %s\n", cause);
  return exit_code(Status::bad_input);
}
