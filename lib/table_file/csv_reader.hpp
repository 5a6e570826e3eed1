#pragma once

#include "lib/document/tree.hpp"

namespace exactinfo {

struct Cell {
  std::string text;
  int line;

  Tree tree() const {
    Tree scalar = Tree::string(text);
    scalar.line = line;
    return scalar;
  }
};

struct CsvRecord {
  std::vector<Cell> cells;
  int line;
  std::size_t empty_rows_after = 0;  ///< Lines of separators alone.
};

// Each function throws InputError.

/// Without any byte-order mark.
std::string read_csv_text(const std::string& path);

/// At least one record. Blank records are left out.
/// `most_inner` limits the cells outside the first row and column.
std::vector<CsvRecord> parse_csv(std::string_view text, char separator, const std::string& path,
                                 std::size_t most_inner);

void require_one_length(const std::vector<CsvRecord>& records, const std::string& path);

/// All three, for a file that a program wrote with commas.
std::vector<CsvRecord> read_csv(const std::string& path);

}  // namespace exactinfo
