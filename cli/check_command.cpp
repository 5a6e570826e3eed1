#include <algorithm>
#include <filesystem>

#include "cli/discovery.hpp"
#include "cli/outcome.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shard_cover.hpp"
#include "lib/engine/check.hpp"
#include "lib/io/files.hpp"
#include "lib/io/summary.hpp"

namespace exactinfo::cli {
namespace {

/// The cases of `--case`.
class RequiredCases {
 public:
  explicit RequiredCases(const Arguments& arguments) {
    if (arguments.case_path.empty()) {
      if (!arguments.overrides.empty())
        throw InputError("--set changes a case, so here it needs --case");
      return;
    }
    for (const auto& [path, name] : find_cases({arguments.case_path})) {
      cases_.emplace(name, load_case(path, arguments.overrides));
    }
  }

  /// A certificate belongs to the case of its own name, or if there is none, to any of them.
  std::optional<Failure> mismatch(const Found& certificate, const Instance& instance) const {
    const auto named = cases_.size() == 1 ? cases_.begin() : namesake(certificate);
    std::optional<std::string> cause;
    if (named != cases_.end()) {
      if (const auto first = instance_difference(instance, named->second.instance)) {
        cause = fmt::format("it is not of the case {}: {}", named->second.path, *first);
      }
    } else if (!cases_.empty() && std::ranges::all_of(cases_, [&](const auto& entry) {
                 return instance_difference(instance, entry.second.instance).has_value();
               })) {
      cause = "it is not of any case given";
    }
    if (!cause) return std::nullopt;
    return Failure{Status::failed, fmt::format("rejected: {}: {}", certificate.path, *cause)};
  }

 private:
  /// A certificate given as a file has no folder in its name, but its path may have the case's.
  std::map<std::string, Case>::const_iterator namesake(const Found& certificate) const {
    std::string path = std::filesystem::path(certificate.path).replace_extension().string();
    while (path.size() > certificate.name.size() && !cases_.contains(path))
      path.erase(0, std::min(path.find('/'), path.size() - 1) + 1);
    return cases_.find(path.size() > certificate.name.size() ? path : certificate.name);
  }

  std::map<std::string, Case> cases_;
};

}  // namespace

Status run_check(const Arguments& arguments) {
  const RequiredCases cases(arguments);
  const auto certificates = find_certificates(arguments.paths);
  if (certificates.empty()) throw InputError("no certificate is there; certificates end in .json");
  ShardCover shards;
  std::vector<std::optional<Failure>> faults;
  std::vector<std::string> tallies;
  for (const auto& found : certificates) {
    Checked result;
    try {
      result = check(read_file(found.path), found.path,
                     ProgressBar(found.name, arguments.options).options());
      if (!result.failure) result.failure = cases.mismatch(found, result.instance);
    } catch (const InputError& error) {
      result.failure = {Status::bad_input, error.what()};
    }
    if (!result.failure) shards.add(faults.size(), result);
    faults.push_back(result.failure);
    tallies.push_back(tally(result.conclusions.results));
  }
  for (const auto& [position, cause] : shards.faults()) {
    faults[position] = {Status::failed,
                        fmt::format("rejected: {}: {}", certificates[position].path, cause)};
  }

  RunFailures failures;
  Tree reports = Tree::list();
  for (std::size_t i = 0; i < certificates.size(); ++i) {
    Tree& report = reports.push(Tree::map());
    report.add("path", Tree::string(certificates[i].path));
    report.add("valid", Tree::boolean(!faults[i]));
    if (faults[i]) {
      report.add("reason", Tree::string(faults[i]->text));
      failures.add(*faults[i]);
    } else if (!arguments.json) {
      fmt::print("{}: valid ({})\n", printable(certificates[i].path), tallies[i]);
    }
  }
  if (arguments.json) print_json("certificates", std::move(reports));
  return failures.finish(arguments.json);
}

}  // namespace exactinfo::cli
