#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

/// Indented JSON, with each list of scalars on one line. It does not end in a newline.
std::string to_json(const Tree& tree);

/// The text with U+FFFD for each byte that is not part of a UTF-8 character.
std::string as_utf8(const std::string& text);

}  // namespace exactinfo
