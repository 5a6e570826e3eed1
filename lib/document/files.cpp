#include "lib/document/files.hpp"

#include <fmt/format.h>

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

}  // namespace

void fail_on_file(const std::string& path, std::string_view action, int code) {
  Place{path}.fail(fmt::format("cannot {} it: {}", action, std::generic_category().message(code)));
}

std::string read_file(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail_on_file(path, "read", errno);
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
  if (std::ferror(file.get()) != 0) fail_on_file(path, "read", errno);
  return content;
}

}  // namespace exactinfo
