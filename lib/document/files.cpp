#include "lib/document/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "lib/base/error.hpp"

namespace exactinfo {
namespace {

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail(const std::string& path, std::string_view action, int code) {
  Place{path}.fail(fmt::format("cannot {} it: {}", action, std::generic_category().message(code)));
}

}  // namespace

std::string lowercase_extension(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char byte) { return std::tolower(byte); });
  return extension;
}

std::string read_file(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail(path, "read", errno);
  const auto require_size = [&](std::uintmax_t size) {
    if (size > kLargestFile)
      Place{path}.fail(fmt::format("a file may be at most {} MiB", kLargestFile >> 20));
  };
  std::string content;
  std::error_code is_stream;
  if (const auto size = std::filesystem::file_size(path, is_stream); !is_stream) {
    require_size(size);
    content.reserve(size);
  }
  std::array<char, 1 << 16> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get()))
    require_size(content.append(block.data(), size).size());
  if (std::ferror(file.get()) != 0) fail(path, "read", errno);
  return content;
}

void write_file(const std::string& path, std::string_view content) {
  const auto folder = std::filesystem::path(path).parent_path();
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error) fail(folder.string(), "make", error.value());

  const std::string draft = fmt::format("{}.{}.part", path, getpid());
  File file(std::fopen(draft.c_str(), "wb"));
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fclose(file.release()) != 0 || std::rename(draft.c_str(), path.c_str()) != 0) {
    const int code = errno;
    std::remove(draft.c_str());
    fail(path, "write", code);
  }
}

}  // namespace exactinfo
