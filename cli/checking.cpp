#include "cli/checking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/discovery.hpp"
#include "cli/progress_bar.hpp"
#include "lib/document/files.hpp"
#include "lib/engine/case_judgement.hpp"
#include "lib/engine/shard_cover.hpp"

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

  /// The case of the certificate's own name, or if there is none, any that has its instance. Null
  /// without `--case`. Rejects a certificate that has no case.
  const Case* owner(const Found& certificate, Checked& checked) const {
    if (cases_.empty()) return nullptr;
    const auto named = cases_.size() == 1 ? cases_.begin() : namesake(certificate);
    std::string cause = "it is not of any case given";
    for (auto each = cases_.begin(); each != cases_.end(); ++each) {
      if (named != cases_.end() && each != named) continue;
      const auto first = instance_difference(checked.instance, each->second.instance);
      if (!first) return &each->second;
      if (each == named)
        cause = fmt::format("it is not of the case {}: {}", each->second.path, *first);
    }
    checked.failure = {Status::failed, fmt::format("rejected: {}: {}", certificate.path, cause)};
    return nullptr;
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

std::vector<Failure> judged(const Case& input, std::span<const Checked* const> certificates,
                            const Options& options) {
  try {
    return judge_by_case(input, certificates, ProgressBar(input.path, options).options());
  } catch (const InputError& error) {
    return {{Status::bad_input, error.what()}};
  }
}

void keep_only_verdicts(Checked& checked) {
  checked.instance = {};
  checked.conclusions.evidence = {};
  for (auto& each : checked.conclusions.results) each.finding.forget_details();
}

}  // namespace

std::vector<CheckedFile> check_all(const Arguments& arguments, Purpose purpose) {
  const RequiredCases cases(arguments);
  const auto certificates = find_certificates(arguments.paths);
  if (certificates.empty()) throw InputError("no certificate is there; certificates end in .json");
  std::vector<Checked> all(certificates.size());
  std::vector<std::vector<Failure>> failures(all.size());
  std::map<const Case*, std::vector<const Checked*>> shards;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Found& found = certificates[i];
    const Case* owner = nullptr;
    try {
      all[i] = check(read_file(found.path), found.path,
                     ProgressBar(found.name, arguments.options).options());
      if (!all[i].failure) owner = cases.owner(found, all[i]);
    } catch (const InputError& error) {
      all[i].path = found.path;
      all[i].failure = {Status::bad_input, error.what()};
    }
    if (purpose == Purpose::report) continue;
    const auto& sweep = all[i].conclusions.evidence.sweep;
    if (sweep && sweep->shard) {
      if (owner != nullptr) shards[owner].push_back(&all[i]);
      continue;
    }
    if (owner != nullptr)
      failures[i] = judged(*owner, std::array<const Checked*, 1>{&all[i]}, arguments.options);
    keep_only_verdicts(all[i]);
  }
  require_whole_families(all);
  for (const auto& [owner, set] : shards) {
    if (!set[0]->failure) failures[set[0] - all.data()] = judged(*owner, set, arguments.options);
  }

  std::vector<CheckedFile> files;
  for (std::size_t i = 0; i < all.size(); ++i)
    files.push_back({std::move(all[i]), std::move(failures[i])});
  for (const auto& path :
       arguments.needs_every_case ? cases.lacking(certificates) : std::vector<std::string>()) {
    const Failure missing{Status::failed,
                          printable(path) + ": expected a certificate of this case, got none"};
    files.push_back({{missing, path, {}, {}}});
  }
  return files;
}

}  // namespace exactinfo::cli
