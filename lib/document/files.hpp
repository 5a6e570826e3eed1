#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace exactinfo {

constexpr std::size_t kLargestFile = std::size_t{128} << 20;

/// Throws InputError, with the path and the system's reason for this error code.
[[noreturn]] void fail_on_file(const std::string& path, std::string_view action, int code);

std::string read_file(const std::string& path);

}  // namespace exactinfo
