#pragma once

#include <boost/test/tools/assertion_result.hpp>
#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace exactinfo::testing {

/// The command's exit codes.
enum Exit : unsigned char { kPassed = 0, kFailed = 1, kBadInput = 2, kUndecided = 3 };

/// A fixture that runs the real command, with no shell, in a folder of its own.
class Workspace : public TempFolder {
 public:
  [[nodiscard]] Outcome run(std::vector<std::string> arguments) const;
  /// With a gigabyte of address space. A sanitizer reserves terabytes, so under one there is no
  /// cap.
  [[nodiscard]] Outcome run_capped(std::vector<std::string> arguments) const;

  /// Does not wait. The launcher's words, if any, go before the command.
  [[nodiscard]] Process start(std::vector<std::string> arguments,
                              const std::vector<std::string>& launcher = {}) const;
};

/// The path of a case in `cases/`, by its name without the extension.
std::string example(const std::string& name);

/// For BOOST_TEST. On failure these show what was printed.
boost::test_tools::assertion_result exits(const Outcome& outcome, Exit expected);
boost::test_tools::assertion_result mentions(const std::string& text, const std::string& fragment);

}  // namespace exactinfo::testing
