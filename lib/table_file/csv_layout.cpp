#include "lib/table_file/csv_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace exactinfo {
namespace {

bool counts_from(const std::vector<std::string>& labels, std::string_view prefix,
                 std::size_t first) {
  return std::ranges::all_of(labels, [&](const std::string& label) {
    return label == fmt::format("{}{}", prefix, first++);
  });
}

bool is_digits(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

/// Whole numbers with an order that counts rarely have, and that ids, years and sizes mostly do.
bool is_series(const std::vector<std::string>& texts) {
  std::vector<std::int64_t> numbers;
  for (const auto& text : texts) {
    if (!is_digits(text) || text.size() > 18) return false;
    numbers.push_back(std::stoll(text));
  }
  const auto is_year = [](std::int64_t number) { return number >= 1900 && number < 2100; };
  if (numbers.size() < 2) return false;
  if (is_numbering(texts) || std::ranges::all_of(numbers, is_year)) return true;
  if (std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end()) return false;
  return numbers.size() > 3 ||
         (numbers.size() == 3 && numbers[1] - numbers[0] == numbers[2] - numbers[1]);
}

std::size_t count_numbers(const CsvSheet& sheet, const std::vector<std::string>& texts) {
  return std::ranges::count_if(texts,
                               [&](const std::string& text) { return sheet.is_number(text); });
}

[[noreturn]] void ask_about_first(std::string_view part, std::string_view key, const Place& place) {
  place.fail(fmt::format("the first {0} may be labels or data; give '{1}: true' or '{1}: false'",
                         part, key));
}

}  // namespace

bool is_numbering(const std::vector<std::string>& labels) {
  return counts_from(labels, "", 0) || counts_from(labels, "", 1) || counts_from(labels, "V", 1);
}

bool has_header(const CsvSheet& sheet, const std::string& path) {
  const auto cells = sheet.first_row(0);
  if (cells[0].empty() || std::ranges::none_of(cells, resembles_data)) return true;
  // pandas heads a single column 0.
  const bool may_be_labels =
      sheet.records.size() > 1 && (is_series(cells) || counts_from(cells, "", 0));
  if (may_be_labels || count_numbers(sheet, cells) < cells.size())
    ask_about_first("row", "header", {path, sheet.records[0].line});
  return false;
}

bool has_index(const CsvSheet& sheet, std::size_t top, bool heads_data, const std::string& path) {
  const auto headings = sheet.first_row(0);
  const auto cells = sheet.first_column(top);
  if (headings.size() == 1) return false;
  if (headings[0].empty() || headings[0] == "Unnamed: 0") return true;
  const std::size_t numbers = count_numbers(sheet, cells);
  if (numbers == 0 && 2 * std::ranges::count_if(cells, resembles_data) <= std::ssize(cells))
    return true;
  // Under a name of its own, any column of distinct numbers may be one of ids.
  const bool may_be_ids = top > 0 && !heads_data && !is_numbering(headings) && cells.size() > 1 &&
                          std::set(cells.begin(), cells.end()).size() == cells.size();
  if (numbers < cells.size() || is_series(cells) || may_be_ids)
    ask_about_first("column", "index", {path, sheet.records[0].line});
  return false;
}

void refuse_split_numbers(const CsvSheet& sheet, bool may_be_list, const std::string& path) {
  if (sheet.separator != ',' && sheet.separator != ' ') return;
  const std::size_t width = sheet.records[0].cells.size();
  bool has_leading_zero = false;
  bool pairs_start_with_zero = width % 2 == 0;
  for (const CsvRecord& record : sheet.records) {
    for (std::size_t i = 0; i < width; ++i) {
      const std::string& text = record.cells[i].text;
      if (!is_digits(text)) return;
      if (i > 0 && text.size() > 1 && text[0] == '0') has_leading_zero = true;
      if (i % 2 == 0 && text != "0") pairs_start_with_zero = false;
    }
  }
  const bool may_be_one_column = may_be_list && width == 2 && sheet.records.size() > 1;
  if (!has_leading_zero &&
      !(sheet.separator == ',' && (pairs_start_with_zero || may_be_one_column)))
    return;
  const auto& first = sheet.records[0].cells;
  Place{path, first[0].line}.fail(
      fmt::format("'{1}{0}{2}' may be one number or two; give 'separator: \"{0}\"' for two, or "
                  "'separator: \";\"' for a decimal comma, and remove any thousands separators",
                  sheet.separator, first[0].text, first[1].text));
}

}  // namespace exactinfo
