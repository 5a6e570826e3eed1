#include "cli/discovery.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "lib/document/files.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/present/certificate_writer.hpp"

namespace exactinfo::cli {
namespace {

namespace fs = std::filesystem;

using Filter = bool (*)(const fs::path&);

/// Follows links, except one that leads back to a folder on the way here.
void search_folder(const fs::path& top, const fs::path& folder, std::vector<fs::path> on_the_way,
                   Filter is_wanted, std::vector<Found>& found) {
  if (std::ranges::count(on_the_way, fs::canonical(folder)) > 0) return;
  on_the_way.push_back(fs::canonical(folder));
  for (const auto& entry : fs::directory_iterator(folder)) {
    const fs::path& path = entry.path();
    if (path.filename().string().starts_with('.')) continue;
    if (is_folder(path.string())) {
      search_folder(top, path, on_the_way, is_wanted, found);
    } else if (!cli::exists(path.string()) || is_wanted(path)) {
      // A broken link may have led to cases, so reading it is left to fail.
      found.push_back({path.string(), path.lexically_relative(top).replace_extension().string()});
    }
  }
}

std::vector<Found> find_files(const std::vector<std::string>& paths, Filter is_wanted) {
  std::vector<Found> found;
  for (const auto& path : paths) {
    if (!is_folder(path)) {
      found.push_back({path, fs::path(path).stem().string()});
      continue;
    }
    const auto first = static_cast<std::ptrdiff_t>(found.size());
    search_folder(path, path, {}, is_wanted, found);
    std::sort(found.begin() + first, found.end(),
              [](const Found& a, const Found& b) { return a.name < b.name; });
  }
  return found;
}

}  // namespace

std::vector<Found> find_cases(const std::vector<std::string>& paths) {
  auto cases = find_files(paths, [](const fs::path& file) {
    if (file.string().ends_with(kCounterexampleEnding)) return false;
    const std::string ending = lowercase_extension(file.string());
    return ending == ".yaml" || ending == ".yml" ||
           (ending == ".json" && !looks_like_certificate(read_file(file.string())));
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
  return find_files(
      paths, [](const fs::path& file) { return lowercase_extension(file.string()) == ".json"; });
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
