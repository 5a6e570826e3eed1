#include "tests/support/temp_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <system_error>

namespace exactinfo::testing {

namespace fs = std::filesystem;

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> names;
  if (!fs::is_directory(folder)) return names;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) names.push_back(entry.path().lexically_relative(folder).string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string source_path(const std::string& relative) {
  return std::string(EXACTINFO_SOURCE_DIR) + "/" + relative;
}

TempFolder::TempFolder() : root_((fs::temp_directory_path() / "exactinfo-XXXXXX").string()) {
  if (mkdtemp(root_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot create " + root_);
  }
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string TempFolder::path(const std::string& name) const { return root_ + "/" + name; }

std::string TempFolder::read(const std::string& name) const { return read_file(path(name)); }

bool TempFolder::exists(const std::string& name) const { return fs::exists(path(name)); }

void TempFolder::write(const std::string& name, const std::string& text) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream file(path(name), std::ios::binary);
  if (!(file << text).flush()) throw std::runtime_error("cannot write " + path(name));
}

void TempFolder::remove(const std::string& name) const { fs::remove_all(path(name)); }

}  // namespace exactinfo::testing
