#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace exactinfo {

constexpr std::size_t kLargestFile = std::size_t{128} << 20;

/// Both throw InputError, with the path and the system's reason.
std::string read_file(const std::string& path);
/// Makes the folders on the way. The file appears whole or not at all.
void write_file(const std::string& path, std::string_view content);

/// With its dot, as in ".csv"; empty if there is none.
std::string lowercase_extension(const std::string& path);

}  // namespace exactinfo
