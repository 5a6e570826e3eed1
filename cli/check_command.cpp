#include "cli/checking.hpp"
#include "cli/junit.hpp"
#include "cli/outcome.hpp"
#include "lib/present/summary.hpp"

namespace exactinfo::cli {

Status run_check(const Arguments& arguments) {
  RunFailures failures;
  JUnit junit(arguments.junit);
  Tree reports = Tree::list();
  for (const auto& [checked, failures_of_case] : check_all(arguments, Purpose::judge)) {
    const auto& failure = checked.failure;
    const std::string& path = checked.path;
    Tree& report = reports.push(Tree::map());
    report.add("path", Tree::string(path));
    report.add("valid", Tree::boolean(!failure));
    junit.add(path, "valid", failure);
    if (failure) {
      report.add("reason", Tree::string(failure->text));
      failures.add(*failure);
    } else if (!arguments.json) {
      fmt::print("{}: valid ({})\n", printable(path), tally(checked.conclusions.results));
    }
    junit.add(path, {}, failures_of_case);
    std::vector<std::string> texts;
    for (const Failure& unmet : failures_of_case) {
      failures.add(unmet);
      texts.push_back(unmet.text);
    }
    if (!arguments.case_path.empty()) report.add("failures", Tree::strings(texts));
  }
  if (arguments.json) print_json("certificates", std::move(reports));
  const Status status = failures.finish(arguments.json);
  junit.write();
  return status;
}

}  // namespace exactinfo::cli
