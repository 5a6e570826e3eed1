#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

/// Reads strict JSON. `file` names it in errors.
Tree parse_json(std::string_view text, const std::string& file);

/// Whether JSON text is within the limits on a file's size and number of values.
bool fits_limits(std::string_view text);

}  // namespace exactinfo
