#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

/// The first place where two trees differ, in words; nothing if they are the same. The order of a
/// map's keys does not matter.
std::optional<std::string> difference(const Tree& found, const Tree& expected,
                                      const std::string& path = "");

}  // namespace exactinfo
