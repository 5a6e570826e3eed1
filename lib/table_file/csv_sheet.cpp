#include "lib/table_file/csv_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "lib/case/float_text.hpp"
#include "lib/document/files.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/output/file_writer.hpp"

namespace exactinfo {
namespace {

/// A semicolon or a tab, if most lines have one outside quotes. A comma proves nothing, since it
/// may be a decimal mark; but beside one, a tab is only padding.
char separator_of(std::string_view text, const std::string& extension) {
  constexpr std::size_t kLinesSampled = 1000;
  std::size_t lines = 0;
  std::map<char, std::size_t> lines_with;
  std::string bare;
  bool is_quoted = false;
  for (std::size_t i = 0; i <= text.size() && lines < kLinesSampled; ++i) {
    const char letter = i < text.size() ? text[i] : '\n';
    is_quoted ^= letter == '"';
    if (is_quoted || letter == ' ') continue;
    if (letter != '\n' && letter != '\r') {
      bare += letter;
    } else if (!bare.empty()) {
      const auto has = [&](const char* part) { return bare.find(part) != std::string::npos; };
      ++lines;
      lines_with[','] += has(",") ? 1 : 0;
      lines_with[';'] += has(";") ? 1 : 0;
      lines_with['\t'] += has("\t") && !has(",\t") && !has("\t,") && !bare.ends_with('\t') ? 1 : 0;
      bare.clear();
    }
  }
  if (2 * lines_with[';'] >= lines) return ';';
  if (2 * lines_with['\t'] >= lines || extension == ".tsv") return '\t';
  return extension == ".txt" && 2 * lines_with[','] < lines ? ' ' : ',';
}

std::size_t count_filled(const CsvRecord& record) {
  return std::ranges::count_if(record.cells, [](const Cell& cell) { return !cell.text.empty(); });
}

/// Titles have words in their first cell and no other. Where a spreadsheet has padded them to the
/// table's width, they could be rows that lack their numbers, unless a header or a gap follows.
void drop_titles(std::vector<CsvRecord>& records, std::vector<std::string>& left_out) {
  const auto is_title = [](const CsvRecord& record) {
    const std::string& first = record.cells[0].text;
    return count_filled(record) == 1 && (first.starts_with("# ") || !resembles_data(first));
  };
  const auto top = std::ranges::find_if_not(records, is_title);
  if (top == records.begin() || top == records.end() || top->cells.size() == 1) return;
  const bool is_header = std::ranges::none_of(
      std::span(top->cells).subspan(1),
      [](const Cell& cell) { return !cell.text.empty() && resembles_data(cell.text); });
  const CsvRecord& last = top[-1];
  if (!is_header && last.cells.size() > 1 && last.line + 1 == top->line) return;
  const std::string first = in_quotes(records[0].cells[0].text);
  left_out.push_back(&last == records.data()
                         ? "the title " + first
                         : fmt::format("the titles from {} to line {}", first, last.line));
  records.erase(records.begin(), top);
}

/// R's write.table gives the column of row names no heading. Returns whether one was added.
bool complete_short_header(std::vector<CsvRecord>& records) {
  std::vector<Cell>& header = records[0].cells;
  const auto rows = std::span(records).subspan(1);
  const auto is_longer = [&](const CsvRecord& row) {
    return row.cells.size() == header.size() + 1;
  };
  const auto ends_blank = [](const CsvRecord& row) { return row.cells.back().text.empty(); };
  const auto starts_with_data = [](const CsvRecord& row) {
    return resembles_data(row.cells[0].text);
  };
  if (rows.empty() || !std::ranges::all_of(rows, is_longer)) return false;
  const Cell blank{"", records[0].line};
  if (std::ranges::all_of(rows, ends_blank)) {
    header.push_back(blank);
    return false;
  }
  if (std::ranges::any_of(rows, starts_with_data) &&
      std::ranges::any_of(header, resembles_data, &Cell::text))
    return false;
  header.insert(header.begin(), blank);
  return true;
}

void drop_empty_columns(std::vector<CsvRecord>& records) {
  std::vector<bool> is_used(records[0].cells.size());
  for (const CsvRecord& record : records) {
    for (std::size_t i = 0; i < is_used.size(); ++i)
      is_used[i] = is_used[i] || !record.cells[i].text.empty();
  }
  // Within a file of one line, an empty cell is more likely a missing number.
  const bool keeps_inner = records.size() == 1;
  for (CsvRecord& record : records) {
    auto& cells = record.cells;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (is_used[i] || (keeps_inner && i + 1 < cells.size()) || cells.size() == 1)
        std::swap(cells[kept++], cells[i]);
    }
    cells.resize(kept);
  }
}

}  // namespace

bool is_missing(const std::string& text) {
  constexpr std::array<std::string_view, 11> kWords{"",     "NA",   "N/A",  "n/a", "#N/A", "<NA>",
                                                    "null", "NULL", "None", "NaN", "nan"};
  return std::ranges::count(kWords, text) > 0;
}

bool resembles_data(const std::string& text) {
  return text.find_first_of("0123456789+-.#$(") == 0 || text.starts_with("\u2212") ||
         parse_non_finite(text) || is_missing(text);
}

std::vector<std::string> CsvSheet::first_row(std::size_t from) const {
  std::vector<std::string> texts;
  for (const auto& cell : std::span(records[0].cells).subspan(from)) texts.push_back(cell.text);
  return texts;
}

std::vector<std::string> CsvSheet::first_column(std::size_t from) const {
  std::vector<std::string> texts;
  for (const auto& record : std::span(records).subspan(from)) texts.push_back(record.cells[0].text);
  return texts;
}

std::string CsvSheet::with_decimal_point(std::string text) const {
  if (separator == ';') std::ranges::replace(text, ',', '.');
  return text;
}

bool CsvSheet::is_number(const std::string& text) const {
  if (text.find('_') != std::string::npos) return false;  // 2019_01 is a label.
  const std::size_t slash = text.find('/');
  if (slash != std::string::npos)
    return parse_decimal(text.substr(0, slash)) && parse_decimal(text.substr(slash + 1));
  return parse_non_finite(text) || parse_decimal(with_decimal_point(text));
}

CsvSheet::CsvSheet(const std::string& path, std::optional<char> given_separator,
                   std::size_t most_inner) {
  std::string text = read_csv_text(path);
  // Excel's own way to name the separator. The line stays, empty, so that the others keep their
  // numbers.
  if (text.starts_with("sep=") && text.find_first_of("\r\n") == 5) {
    given_separator = given_separator.value_or(text[4]);
    text.erase(0, 5);
  }
  separator = given_separator ? *given_separator : separator_of(text, lowercase_extension(path));
  records = parse_csv(text, separator, path, most_inner);
  drop_titles(records, left_out);
  if (complete_short_header(records) && separator == ',' && !given_separator) {
    Place{path, records[0].line}.fail(
        "the header is one cell short; give 'separator: \",\"' if the first column holds row "
        "names, or write any decimal comma as a point");
  }
  require_one_length(records, path);
  drop_empty_columns(records);
}

}  // namespace exactinfo
