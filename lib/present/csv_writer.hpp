#pragma once

#include <string>
#include <vector>

namespace exactinfo {

/// One line of CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace exactinfo
