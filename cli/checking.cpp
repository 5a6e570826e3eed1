#include "cli/checking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/discovery.hpp"
#include "cli/progress_bar.hpp"
#include "lib/engine/shard_cover.hpp"
#include "lib/io/files.hpp"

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

  /// The cases that have no certificate of their name among these.
  std::vector<std::string> lacking(const std::vector<Found>& certificates) const {
    std::set<std::string> names;
    for (const auto& found : certificates) {
      if (const auto named = namesake(found); named != cases_.end()) names.insert(named->first);
    }
    std::vector<std::string> paths;
    for (const auto& [name, input] : cases_) {
      if (!names.contains(name)) paths.push_back(input.path);
    }
    return paths;
  }

 private:
  /// A certificate given as a file has no folder in its name, but its path may have the case's.
  std::map<std::string, Case>::const_iterator namesake(const Found& certificate) const {
    std::string path = std::filesystem::path(certificate.path).replace_extension().string();
    while (path.size() > certificate.name.size() && !cases_.contains(path))
      path.erase(0, std::min(path.find('/'), path.size() - 1) + 1);
    const std::string& name = path.size() > certificate.name.size() ? path : certificate.name;
    return cases_.find(cases_.contains(name) ? name : name.substr(0, name.rfind(".shard-")));
  }

  std::map<std::string, Case> cases_;
};

}  // namespace

std::vector<Checked> check_all(const Arguments& arguments, bool keeps_details) {
  const RequiredCases cases(arguments);
  std::vector<Checked> all;
  const auto certificates = find_certificates(arguments.paths);
  for (const auto& found : certificates) {
    Checked& result = all.emplace_back();
    try {
      result = check(read_file(found.path), found.path,
                     ProgressBar(found.name, arguments.options).options());
      if (!result.failure) result.failure = cases.mismatch(found, result.instance);
    } catch (const InputError& error) {
      result.path = found.path;
      result.failure = {Status::bad_input, error.what()};
    }
    if (keeps_details || result.instance.family) continue;
    result.instance = {};
    result.conclusions.evidence = {};
    for (auto& each : result.conclusions.results) each.finding = each.finding.without_details();
  }
  if (all.empty()) throw InputError("no certificate is there; certificates end in .json");
  require_whole_families(all);
  for (const auto& path :
       arguments.needs_every_case ? cases.lacking(certificates) : std::vector<std::string>())
    all.push_back({Failure{Status::failed,
                           printable(path) + ": expected a certificate of this case, got none"},
                   path,
                   {},
                   {}});
  return all;
}

}  // namespace exactinfo::cli
