#include "lib/table_file/csv_totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "lib/number_text/decimal.hpp"
#include "lib/table_file/spelling.hpp"

namespace exactinfo {
namespace {

/// The rows of a table, or its columns.
struct Lines {
  std::string_view kind;
  bool are_labelled;
  std::size_t count;
  std::size_t length;
  std::function<const Cell&(std::size_t)> label;
  std::function<std::string(std::size_t, std::size_t)> number;

  /// As far as rounding its decimals explains.
  bool is_sum_of_others(std::size_t own) const {
    for (std::size_t i = 0; i < length; ++i) {
      Rational excess;
      Rational last_place = 1;
      for (std::size_t line = 0; line < count; ++line) {
        std::string text = number(line, i);
        std::ranges::replace(text, ',', '.');
        const auto typed = parse_decimal(text);
        if (!typed) return false;
        excess += line == own ? typed->value : -typed->value;
        last_place = std::min(last_place, typed->last_place);
      }
      // A full double has been through a rounded sum too.
      const Rational allowed =
          last_place == 1 ? 0 : std::max(last_place, Rational(1, 1'000'000'000'000)) * count;
      if (abs(excess) * 2 > allowed) return false;
    }
    return count > 2 && length > 0;
  }

  std::string name(std::size_t line) const {
    return are_labelled ? fmt::format("the {} {}", kind, in_quotes(label(line).text))
                        : fmt::format("the last {}", kind);
  }

  std::optional<std::size_t> find_total(const Field& options, const std::string& path) const {
    std::optional<std::size_t> total;
    for (std::size_t line = 0; are_labelled && line < count; ++line) {
      if (!names_a_total(label(line).text)) continue;
      if (total || !is_sum_of_others(line)) refuse_total(label(line), path);
      total = line;
    }
    // Only weights can hide a total, and a bare list such as 1, 1, 2 gives no sign of one.
    const bool may_hide = count > 0 && options.find("weights") && (are_labelled || length > 1);
    if (total || !may_hide || !is_sum_of_others(count - 1)) return total;
    if (!options.find("totals")) {
      Place{path, label(count - 1).line}.fail(
          name(count - 1) +
          " is the sum of the others; give 'totals: true' to leave it out, or 'totals: false'");
    }
    return count - 1;
  }
};

}  // namespace

bool names_a_total(const std::string& label) {
  constexpr std::array<std::string_view, 12> kNames{"all",    "sum",    "totals",         "overall",
                                                    "summe",  "gesamt", "gesamtergebnis", "totaal",
                                                    "totale", "итого",  "合计",           "合計"};
  std::string name = folded(label);
  if (name.ends_with(':')) name.pop_back();
  return name == "total" || name.ends_with(" total") || std::ranges::count(kNames, name) > 0;
}

void refuse_total(const Cell& label, const std::string& path) {
  Place{path, label.line}.fail(
      in_quotes(label.text) +
      " looks like a total; remove it, or give 'totals: false' if it is data");
}

void drop_totals(CsvSheet& sheet, std::size_t top, std::size_t left, const Field& options,
                 const std::string& path) {
  std::vector<CsvRecord>& records = sheet.records;
  const std::size_t columns = records[0].cells.size() - left;
  const auto number = [&](std::size_t row, std::size_t column) {
    return records[top + row].cells[left + column].text;
  };
  const Lines rows{"row",
                   left > 0,
                   records.size() - top,
                   columns,
                   [&](std::size_t row) -> const Cell& { return records[top + row].cells[0]; },
                   number};
  if (const auto row = rows.find_total(options, path)) {
    sheet.left_out.push_back(rows.name(*row) + ", a total");
    records.erase(records.begin() + static_cast<std::ptrdiff_t>(top + *row));
  }
  const Lines turned{
      "column",
      top > 0,
      columns,
      records.size() - top,
      [&](std::size_t column) -> const Cell& { return records[0].cells[left + column]; },
      [&](std::size_t column, std::size_t row) { return number(row, column); }};
  if (const auto column = turned.find_total(options, path)) {
    sheet.left_out.push_back(turned.name(*column) + ", a total");
    for (CsvRecord& record : records)
      record.cells.erase(record.cells.begin() + static_cast<std::ptrdiff_t>(left + *column));
  }
}

}  // namespace exactinfo
