#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

/// Reads one YAML document, and so also JSON. Every scalar is a string. `file` names it in errors.
Tree parse_yaml(std::string_view text, const std::string& file);

/// JSON is YAML, except that it writes a character past U+FFFF as two escapes. This joins them.
std::string json_as_yaml(std::string_view text);

/// A map as YAML: one line a key, or with `is_flat` all on one line.
std::string to_yaml(const Tree& tree, bool is_flat);

}  // namespace exactinfo
