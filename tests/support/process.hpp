#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace exactinfo::testing {

struct Outcome {
  std::string command_line;
  int exit_code = 0;  ///< 128 + N after signal N, so that a crash never passes for a rejection.
  std::string out;
  std::string err;
};

/// A program started with no shell. It does not outlive this object.
class Process {
 public:
  Process(std::vector<std::string> words, const std::string& folder);
  ~Process();

  [[nodiscard]] bool has_ended() const;
  /// Sends SIGKILL.
  void kill() const;
  /// Waits for its end. Call this once.
  Outcome finish();

 private:
  TempFolder streams_;
  pid_t child_;
  std::string command_line_;
};

}  // namespace exactinfo::testing
