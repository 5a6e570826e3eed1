#pragma once

#include <boost/test/tools/assertion_result.hpp>
#include <string>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace exactinfo::testing {

/// The command's exit codes.
enum Exit : unsigned char { kPassed = 0, kFailed = 1, kBadInput = 2, kUndecided = 3 };

struct Outcome {
  std::string command_line;
  int exit_code = 0;  ///< 128 + N after signal N, so that a crash never passes for a rejection.
  std::string out;
  std::string err;
  long peak_memory_kib = 0;
};

/// A fixture that runs the real command, with no shell, in a folder of its own.
class Workspace : public TempFolder {
 public:
  [[nodiscard]] Outcome run(std::vector<std::string> arguments) const;
};

/// The path of a case in `cases/`, by its name without the extension.
std::string example(const std::string& name);

/// For BOOST_TEST. On failure these show what was printed.
boost::test_tools::assertion_result exits(const Outcome& outcome, Exit expected);
boost::test_tools::assertion_result mentions(const std::string& text, const std::string& fragment);

}  // namespace exactinfo::testing
