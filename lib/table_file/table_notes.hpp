#pragma once

// How a table file was read, in a line for the summary.

#include "lib/table_file/label_join.hpp"

namespace exactinfo {

std::string note_on_array(const std::string& path, const StoredArray& array,
                          const std::vector<std::string>& roles);

std::string note_on_sheet(const PlacedTable& placed, const StoredArray& array,
                          const LabelJoin& join);

}  // namespace exactinfo
