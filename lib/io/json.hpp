#pragma once

#include "lib/io/tree.hpp"

namespace exactinfo {

/// Reads strict JSON. `file` names it in errors.
Tree parse_json(std::string_view text, const std::string& file);

/// Indented JSON, with each list of scalars on one line. It does not end in a newline.
std::string to_json(const Tree& tree);

}  // namespace exactinfo
