#pragma once

#include <string>
#include <vector>

namespace exactinfo::testing {

/// The bytes of a file. Throws if it cannot be read.
std::string read_file(const std::string& path);

/// The files under a folder, sorted and relative to it. None if there is no such folder.
std::vector<std::string> files_under(const std::string& folder);

/// The absolute path of something in the repository.
std::string source_path(const std::string& relative);

/// An empty folder that is removed with this object. Names are relative to it.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  [[nodiscard]] std::string path(const std::string& name = ".") const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] bool exists(const std::string& name) const;

  /// Creates the folders on the way.
  void write(const std::string& name, const std::string& text) const;
  void remove(const std::string& name) const;

 private:
  std::string root_;
};

}  // namespace exactinfo::testing
