#pragma once

// Rows and columns of totals, which would count twice if they were read as data.

#include "lib/io/csv_reader.hpp"

namespace exactinfo {

bool names_a_total(const std::string& label);

[[noreturn]] void refuse_total(const Cell& label, const std::string& path);

/// Leaves out of a wide table each row and column that is named as a total and is the sum of the
/// others, and refuses one that is only named so. `top` and `left` are 1 where there are labels.
/// Returns what the user should be told.
std::vector<std::string> drop_totals(std::vector<CsvRecord>& records, std::size_t top,
                                     std::size_t left, const std::string& path);

}  // namespace exactinfo
