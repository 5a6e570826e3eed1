#pragma once

// Rows and columns of totals, which would count twice if they were read as data.

#include "lib/document/field.hpp"
#include "lib/table_file/csv_sheet.hpp"

namespace exactinfo {

bool names_a_total(const std::string& label);

[[noreturn]] void refuse_total(const Cell& label, const std::string& path);

/// Leaves out of a wide table a row and a column that are named as totals and are the sums of the
/// others. It asks about one that is only named so, or only adds up. `top` and `left` count the
/// rows and columns of labels.
void drop_totals(CsvSheet& sheet, std::size_t top, std::size_t left, const Field& options,
                 const std::string& path);

}  // namespace exactinfo
