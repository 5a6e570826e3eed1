#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

/// Reads strict JSON. `file` names it in errors.
Tree parse_json(std::string_view text, const std::string& file);

/// Whether JSON text is within the limits on a file's size and number of values.
bool fits_limits(std::string_view text);

/// The text with U+FFFD for each byte that is not part of a UTF-8 character.
std::string as_utf8(const std::string& text);

/// Indented JSON, with each list of scalars on one line. It does not end in a newline.
std::string to_json(const Tree& tree);

}  // namespace exactinfo
