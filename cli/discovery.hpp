#pragma once

// Finds the files that the arguments name. A folder means the files under it, in sorted order.

#include <string>
#include <vector>

namespace exactinfo::cli {

constexpr std::string_view kCounterexampleEnding = ".counterexample.yaml";

struct Found {
  std::string path;
  /// Its path from the folder given, or else its file name, without the extension.
  std::string name;
};

/// Cases end in .yaml, .yml or .json; in a folder, hidden files and what `verify` wrote are passed
/// over. Throws InputError if there is none, or if two have the same name.
std::vector<Found> find_cases(const std::vector<std::string>& paths);

/// Certificates end in .json.
std::vector<Found> find_certificates(const std::vector<std::string>& paths);

bool is_folder(const std::string& path);
bool exists(const std::string& path);
/// Whether `path` is `folder` or lies under it, following links.
bool is_within(const std::string& path, const std::string& folder);

}  // namespace exactinfo::cli
