#pragma once

#include "lib/table_file/csv_reader.hpp"

namespace exactinfo {

/// The table within a CSV file as a person or a spreadsheet saved it: records of one length,
/// without the titles above them or any empty column.
struct CsvSheet {
  /// Without a separator, the file's own is used. Throws InputError.
  CsvSheet(const std::string& path, std::optional<char> given_separator, std::size_t most_inner);

  std::vector<std::string> first_row(std::size_t from) const;
  std::vector<std::string> first_column(std::size_t from) const;
  std::string with_decimal_point(std::string text) const;
  bool is_number(const std::string& text) const;

  char separator = ',';
  std::vector<CsvRecord> records;
  std::vector<std::string> left_out;  ///< In words, for the user.
};

/// Whether it is blank, or a word that programs write for a missing value.
bool is_missing(const std::string& text);

/// Whether it could be a number in some format, or a missing one.
bool resembles_data(const std::string& text);

}  // namespace exactinfo
