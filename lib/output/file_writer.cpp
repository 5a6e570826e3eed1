#include "lib/output/file_writer.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>

namespace exactinfo {

void write_file(const std::string& path, std::string_view content) {
  const auto folder = std::filesystem::path(path).parent_path();
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error) fail_on_file(folder.string(), "make", error.value());

  const std::string draft = fmt::format("{}.{}.part", path, getpid());
  std::ofstream file(draft, std::ios::binary);
  file << content;
  file.close();
  if (!file || std::rename(draft.c_str(), path.c_str()) != 0) {
    const int code = errno;
    std::remove(draft.c_str());
    fail_on_file(path, "write", code);
  }
}

std::string lowercase_extension(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char byte) { return std::tolower(byte); });
  return extension;
}

}  // namespace exactinfo
