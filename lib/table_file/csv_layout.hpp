#pragma once

// Which cells of a wide file are labels. Each function asks, by InputError, where it cannot tell.

#include "lib/table_file/csv_sheet.hpp"

namespace exactinfo {

/// As pandas and R number rows and columns that have no names.
bool is_numbering(const std::vector<std::string>& labels);

bool has_header(const CsvSheet& sheet, const std::string& path);

/// `top` is 1 under a header. `heads_data` says that the first heading is known to be that of data.
bool has_index(const CsvSheet& sheet, std::size_t top, bool heads_data, const std::string& path);

/// Asks if the separator may have cut numbers such as 0,25 or 1,000 in two.
void refuse_split_numbers(const CsvSheet& sheet, bool may_be_list, const std::string& path);

}  // namespace exactinfo
