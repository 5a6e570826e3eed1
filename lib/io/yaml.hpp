#pragma once

#include "lib/io/tree.hpp"

namespace exactinfo {

/// Reads one YAML document, and so also JSON. Every scalar is a string. `file` names it in errors.
Tree parse_yaml(std::string_view text, const std::string& file);

}  // namespace exactinfo
