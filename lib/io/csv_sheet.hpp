#pragma once

#include "lib/io/csv_reader.hpp"

namespace exactinfo {

/// The table within a CSV file as a person or a spreadsheet saved it: records of one length,
/// without the titles above them or any empty column.
struct CsvSheet {
  /// Without a separator, the file's own is used. Throws InputError.
  CsvSheet(const std::string& path, std::optional<char> given_separator, std::size_t most_inner);

  char separator = ',';
  std::vector<CsvRecord> records;
};

/// Whether it could be a number in some format, or a missing one.
bool resembles_data(const std::string& text);

}  // namespace exactinfo
