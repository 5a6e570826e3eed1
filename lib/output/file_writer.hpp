#pragma once

#include "lib/document/files.hpp"

namespace exactinfo {

/// Makes the folders on the way. The file appears whole or not at all. Throws InputError.
void write_file(const std::string& path, std::string_view content);

/// With its dot, as in ".csv"; empty if there is none.
std::string lowercase_extension(const std::string& path);

}  // namespace exactinfo
