#include "tests/support/remedy.hpp"

#include <sstream>

namespace exactinfo::testing {

boost::test_tools::assertion_result remedy_works(const Workspace& workspace,
                                                 const std::string& text,
                                                 const std::string& remedy) {
  // A remedy is a line for the case, or settings such as "K = 2 and alpha = 1/3".
  const bool is_line = remedy.find(": ") != std::string::npos;
  workspace.write("mended.yaml", is_line ? text + remedy + "\n" : text);
  std::vector<std::string> arguments = {"verify", "mended.yaml", "--json"};
  std::istringstream words(remedy);
  for (std::string last, word; words >> word; last = word) {
    if (word == "=" && words >> word)
      arguments.insert(arguments.end(), {"--set", last.append("=").append(word)});
  }
  const Outcome outcome = workspace.run(arguments);
  if (outcome.exit_code != kPassed) return exits(outcome, kPassed);

  const PrintedCase printed = printed_case(outcome);
  boost::test_tools::assertion_result result(remedy.starts_with("budget")
                                                 ? printed.verdict("budget-interval") == "holds"
                                                 : printed.recovered == "true" &&
                                                       !printed.causes.contains("too-few-samples"));
  result.message() << "\nthe remedy is " << remedy;
  return result;
}

}  // namespace exactinfo::testing
