#include "cli/discovery.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "lib/io/certificate.hpp"
#include "lib/io/files.hpp"

namespace exactinfo::cli {
namespace {

namespace fs = std::filesystem;

std::vector<Found> find_files(const std::vector<std::string>& paths,
                              bool (*is_wanted)(const fs::path&)) {
  std::vector<Found> found;
  for (const auto& path : paths) {
    if (!is_folder(path)) {
      found.push_back({path, fs::path(path).stem().string()});
      continue;
    }
    const auto first = static_cast<std::ptrdiff_t>(found.size());
    for (auto entry = fs::recursive_directory_iterator(path); entry != fs::end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory() && is_wanted(entry->path())) {
        found.push_back({entry->path().string(),
                         entry->path().lexically_relative(path).replace_extension().string()});
      }
    }
    std::sort(found.begin() + first, found.end(),
              [](const Found& a, const Found& b) { return a.name < b.name; });
  }
  return found;
}

}  // namespace

std::vector<Found> find_cases(const std::vector<std::string>& paths) {
  auto cases = find_files(paths, [](const fs::path& file) {
    if (file.string().ends_with(kCounterexampleEnding)) return false;
    return file.extension() == ".yaml" || file.extension() == ".yml" ||
           (file.extension() == ".json" && !looks_like_certificate(read_file(file.string())));
  });
  if (cases.empty()) {
    throw InputError(fmt::format("{}: no case is there; cases end in .yaml, .yml or .json",
                                 fmt::join(paths, ", ")));
  }
  std::map<std::string, std::string> seen;
  for (const auto& [path, name] : cases) {
    if (const auto [other, is_new] = seen.emplace(name, path); !is_new) {
      throw InputError(
          fmt::format("{} and {} would both have the certificate {}.json; rename one, or give "
                      "the folder that holds both",
                      other->second, path, name));
    }
  }
  return cases;
}

std::vector<Found> find_certificates(const std::vector<std::string>& paths) {
  return find_files(paths, [](const fs::path& file) { return file.extension() == ".json"; });
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_within(const std::string& path, const std::string& folder) {
  const auto resolved = [](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(name));
  };
  const fs::path way = resolved(path).lexically_relative(resolved(folder));
  return !way.empty() && *way.begin() != "..";
}

}  // namespace exactinfo::cli
