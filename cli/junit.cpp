#include "cli/junit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/document/files.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/present/markup.hpp"

namespace exactinfo::cli {

JUnit::JUnit(std::string path) : path_(std::move(path)) {
  if (!path_.empty() && !path_.ends_with(".xml"))
    Place{path_}.fail("--junit writes a file that ends in .xml; give it such a name");
  // A run that ends early must not leave an earlier run's results behind.
  add("exactinfo", "run",
      Failure{Status::bad_input, "the run did not finish; its log has the cause"});
  write();
  suites_.clear();
}

void JUnit::add(const std::string& suite, const std::string& name,
                const std::optional<Failure>& failure) {
  if (suites_.empty() || suites_.back().first != suite) suites_.push_back({suite, {}});
  suites_.back().second.push_back({name, failure, ""});
}

void JUnit::add(const std::string& suite, const std::vector<Result>& results,
                std::span<const Failure> failures) {
  if (path_.empty()) return;
  for (const auto& [id, finding, counts] : results) {
    const auto own = std::ranges::find(failures, id, &Failure::subject);
    add(suite, id, own == failures.end() ? std::nullopt : std::optional(*own));
    if (finding.verdict() == Verdict::vacuous)
      suites_.back().second.back().why_skipped = finding.reason();
  }
  std::size_t others = 0;
  for (const auto& failure : failures) {
    if (std::ranges::count(results, failure.subject, &Result::id) > 0) continue;
    add(suite, failure.subject.empty() ? fmt::format("failure {}", ++others) : failure.subject,
        failure);
  }
}

void JUnit::write() const {
  if (path_.empty()) return;
  const auto outcome_of = [](const Test& test) -> std::string {
    if (test.failure) return test.failure->status == Status::bad_input ? "error" : "failure";
    return test.why_skipped.empty() ? "" : "skipped";
  };
  const Element root("testsuites", {{"name", "exactinfo"}});
  for (const auto& [name, tests] : suites_) {
    const auto count = [&, &tests = tests](const char* outcome) {
      return std::to_string(std::ranges::count(tests, outcome, outcome_of));
    };
    const Element suite = root.add("testsuite", {{"name", name},
                                                 {"tests", std::to_string(tests.size())},
                                                 {"failures", count("failure")},
                                                 {"errors", count("error")},
                                                 {"skipped", count("skipped")}});
    for (const Test& test : tests) {
      const Element entry = suite.add("testcase", {{"classname", name}, {"name", test.name}});
      const std::string& message = test.failure ? test.failure->text : test.why_skipped;
      if (!message.empty()) entry.add(outcome_of(test).c_str(), {{"message", message}}, message);
    }
  }
  write_file(path_, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + root.text());
}

}  // namespace exactinfo::cli
