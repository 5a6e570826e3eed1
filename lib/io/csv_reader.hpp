#pragma once

#include "lib/io/tree.hpp"

namespace exactinfo {

// Each throws InputError.

/// Without any byte-order mark.
std::string read_csv_text(const std::string& path);

/// At least one record, each a list of cells. Blank records are left out, and each part has its
/// line.
/// `most_inner` limits the cells outside the first row and column.
std::vector<Tree> parse_csv(std::string_view text, char separator, const std::string& path,
                            std::size_t most_inner);

void require_one_length(const std::vector<Tree>& records, const std::string& path);

/// All three, for a file that a program wrote with commas.
std::vector<Tree> read_csv(const std::string& path);

}  // namespace exactinfo
