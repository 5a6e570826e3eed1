#include "lib/io/csv_totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "lib/io/spelling.hpp"
#include "lib/number/decimal.hpp"

namespace exactinfo {
namespace {

/// The rows of a table, or its columns.
struct Lines {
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
    return count > 2;
  }

  std::optional<std::size_t> find_total(const std::string& path,
                                        std::vector<std::string>& notes) const {
    std::optional<std::size_t> total;
    for (std::size_t line = 0; line < count; ++line) {
      const Cell& cell = label(line);
      const bool is_named = names_a_total(cell.text);
      if (!is_named && line + 1 < count) continue;
      const bool adds_up = !total && is_sum_of_others(line);
      if (is_named && !adds_up) refuse_total(cell, path);
      if (!adds_up) continue;
      if (is_named || cell.text.empty()) total = line;
      notes.push_back(fmt::format("{}: {} is the sum of the others, and was {}", printable(path),
                                  in_quotes(cell.text), total ? "left out" : "read as data"));
    }
    return total;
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

std::vector<std::string> drop_totals(std::vector<CsvRecord>& records, std::size_t top,
                                     std::size_t left, const std::string& path) {
  std::vector<std::string> notes;
  const std::size_t columns = records[0].cells.size() - left;
  const auto number = [&](std::size_t row, std::size_t column) {
    return records[top + row].cells[left + column].text;
  };
  const Lines rows{records.size() - top, columns,
                   [&](std::size_t row) -> const Cell& { return records[top + row].cells[0]; },
                   number};
  if (const auto row = left > 0 ? rows.find_total(path, notes) : std::nullopt)
    records.erase(records.begin() + static_cast<std::ptrdiff_t>(top + *row));
  const Lines turned{
      columns, records.size() - top,
      [&](std::size_t column) -> const Cell& { return records[0].cells[left + column]; },
      [&](std::size_t column, std::size_t row) { return number(row, column); }};
  if (const auto column = top > 0 ? turned.find_total(path, notes) : std::nullopt) {
    for (CsvRecord& record : records)
      record.cells.erase(record.cells.begin() + static_cast<std::ptrdiff_t>(left + *column));
  }
  return notes;
}

}  // namespace exactinfo
