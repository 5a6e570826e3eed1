#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

/// Puts the numbers of each table file that a case names in the place of its
/// name. A certificate then holds them, and reading one opens no file. Returns a note on how each
/// was read. Throws InputError.
std::vector<std::string> include_table_files(Tree& document, const std::string& case_path);

}  // namespace exactinfo
