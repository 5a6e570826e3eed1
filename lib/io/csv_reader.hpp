#pragma once

#include "lib/io/tree.hpp"

namespace exactinfo {

/// A list of records, each a list of as many cells as the first. Blank records are left out, and
/// each part has its line. Throws InputError.
Tree read_csv(const std::string& path, char separator);

}  // namespace exactinfo
