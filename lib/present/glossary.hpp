#pragma once

#include <string_view>

namespace exactinfo {

/// The definition of a quantity or a measure, in words. Throws std::out_of_range for another name.
std::string_view definition_of(std::string_view name);

}  // namespace exactinfo
