#include "lib/io/csv_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "lib/io/csv_sheet.hpp"
#include "lib/io/float_text.hpp"
#include "lib/io/spelling.hpp"
#include "lib/io/stored_array.hpp"
#include "lib/number/decimal.hpp"

namespace exactinfo {
namespace {

bool counts_from(const std::vector<std::string>& labels, std::string_view prefix,
                 std::size_t first) {
  return std::ranges::all_of(labels, [&](const std::string& label) {
    return label == fmt::format("{}{}", prefix, first++);
  });
}

/// As pandas and R number rows and columns that have no names.
bool is_numbering(const std::vector<std::string>& labels) {
  return counts_from(labels, "", 0) || counts_from(labels, "", 1) || counts_from(labels, "V", 1);
}

/// pandas writes 3.0 for the label 3 in a column that has had a gap.
std::string as_label(const std::string& text) {
  return text.ends_with(".0") && parse_decimal(text) ? text.substr(0, text.size() - 2) : text;
}

bool names_a_total(const std::string& label) {
  return folded(label) == "total" || folded(label) == "grand total";
}

class CsvTableReader {
 public:
  CsvTableReader(const std::string& path, const Field& options) : path_(path), options_(options) {
    constexpr std::array<std::string_view, 3> kSeparators{",", ";", "\t"};
    const auto given = options.find("separator");
    CsvSheet sheet(
        path, given ? std::optional(kSeparators.at(given->choice(kSeparators))[0]) : std::nullopt,
        options.find("columns") ? kMostTreeNodes : kMostStoredEntries);
    separator_ = sheet.separator;
    records_ = std::move(sheet.records);
  }

  LabelledTable read_long(const Field& columns) {
    std::vector<std::size_t> sources;
    for (const auto& name : columns.is_list() ? columns.items() : std::vector{columns})
      sources.push_back(column(name));
    const auto count = options_.find("count");
    const std::size_t counts = count ? column(*count) : 0;
    LabelledTable table{std::vector<LabelledTable::Axis>(sources.size()), {}, {}, true};
    std::vector<std::map<std::string, std::size_t>> numbers(sources.size());
    for (const auto& record : std::span(records_).subspan(1)) {
      for (std::size_t axis = 0; axis < sources.size(); ++axis) {
        const Tree& label = record.children[sources[axis]];
        if (label.text.empty())
          Place{path_, label.line}.fail("a label is missing; give it, or remove the line");
        if (count && names_a_total(label.text)) refuse_total(label);
        const auto [found, is_new] =
            numbers[axis].emplace(as_label(label.text), numbers[axis].size());
        if (is_new) table.axes[axis].labels.push_back(found->first);
        table.positions.push_back(found->second);
      }
      table.values.push_back(count ? number(record.children[counts]) : Tree::string("1"));
    }
    return table;
  }

  /// Where cells are separated by semicolons, 1.700 is often seventeen hundred.
  void refuse_doubtful_points() const {
    if (!doubtful_ || has_plain_point_ || option("decimal_point").value_or(false)) return;
    Place{path_, doubtful_->line}.fail(
        fmt::format("the point in {} may group thousands; remove it, or give 'decimal_point: true'",
                    in_quotes(doubtful_->text)));
  }

  LabelledTable read_wide() {
    const std::size_t top = has_header() ? 1 : 0;
    const std::size_t left = has_index(top) ? 1 : 0;
    drop_totals(top, left);
    LabelledTable table{{{first_column(top)}, {first_row(left)}}, {}, {}, false};
    table.axes[0].is_unlabelled = left == 0;
    table.axes[1].is_unlabelled = top == 0;
    for (auto& axis : table.axes) {
      std::ranges::transform(axis.labels, axis.labels.begin(), as_label);
      axis.is_numbering = is_numbering(axis.labels);
    }
    for (std::size_t row = top; row < records_.size(); ++row) {
      for (std::size_t i = left; i < records_[row].children.size(); ++i) {
        table.values.push_back(number(records_[row].children[i]));
        table.positions.insert(table.positions.end(), {row - top, i - left});
      }
    }
    return table;
  }

 private:
  [[noreturn]] void refuse_total(const Tree& label) const {
    Place{path_, label.line}.fail(
        in_quotes(label.text) +
        " looks like a total, which would count twice; remove it, or rename it");
  }

  /// Whether the last of `count` lines is labelled as their total and is their sum, as far as a
  /// spreadsheet's rounding allows. `cell(line, i)` gives the numbers of a line.
  template <class Cell>
  bool ends_in_total(const Tree& label, std::size_t count, std::size_t length, Cell cell) {
    const std::string word = folded(label.text);
    if (!names_a_total(word) && word != "all" && word != "sum") return false;
    bool adds_up = count > 2;
    for (std::size_t i = 0; i < length && adds_up; ++i) {
      const auto value = [&](std::size_t line) {
        return std::strtod(with_decimal_point(cell(line, i).text).c_str(), nullptr);
      };
      double sum = 0;
      for (std::size_t line = 0; line + 1 < count; ++line) sum += value(line);
      adds_up = std::abs(sum - value(count - 1)) <= 1e-3 * std::abs(sum);
    }
    if (!adds_up && names_a_total(word)) refuse_total(label);
    return adds_up;
  }

  void drop_totals(std::size_t top, std::size_t left) {
    const auto at = [&](std::size_t row, std::size_t column) -> const Tree& {
      return records_[top + row].children[left + column];
    };
    const std::size_t columns = records_[0].children.size() - left;
    if (left > 0 && ends_in_total(records_.back().children[0], records_.size() - top, columns, at))
      records_.pop_back();
    if (top > 0 &&
        ends_in_total(records_[0].children.back(), columns, records_.size() - top,
                      [&](std::size_t column, std::size_t row) { return at(row, column); })) {
      for (Tree& record : records_) record.children.pop_back();
    }
  }

  std::vector<std::string> first_row(std::size_t from) const {
    std::vector<std::string> texts;
    for (const auto& cell : std::span(records_[0].children).subspan(from))
      texts.push_back(cell.text);
    return texts;
  }
  std::vector<std::string> first_column(std::size_t from) const {
    std::vector<std::string> texts;
    for (const auto& record : std::span(records_).subspan(from))
      texts.push_back(record.children[0].text);
    return texts;
  }

  std::size_t column(const Field& name) const {
    const auto names = first_row(0);
    const auto spelling = std::ranges::count(names, name.text()) > 0
                              ? [](const std::string& text) { return text; }
                              : folded;
    if (std::ranges::count(names, spelling(name.text()), spelling) != 1) {
      name.fail(fmt::format("{} needs exactly one column named {}{}", printable(path_),
                            in_quotes(name.text()), suggestion(name.text(), names)));
    }
    return std::ranges::find(names, spelling(name.text()), spelling) - names.begin();
  }

  std::string with_decimal_point(std::string text) const {
    if (separator_ == ';') std::ranges::replace(text, ',', '.');
    return text;
  }
  bool is_number(const std::string& text) const {
    const std::size_t slash = text.find('/');
    if (slash != std::string::npos)
      return parse_decimal(text.substr(0, slash)) && parse_decimal(text.substr(slash + 1));
    return parse_non_finite(text) || parse_decimal(with_decimal_point(text));
  }
  Tree number(Tree cell) {
    if (cell.text.empty())
      Place{path_, cell.line}.fail("a number is missing; write 0 if that is meant");
    if (!is_number(cell.text)) {
      Place{path_, cell.line}.fail(
          fmt::format("{} is not a number; correct it, or give 'columns' if the table is long",
                      in_quotes(cell.text)));
    }
    if (const std::size_t at = cell.text.find_first_of(".,"); at != std::string::npos) {
      if (std::exchange(decimal_mark_, cell.text[at]) == (cell.text[at] == '.' ? ',' : '.'))
        Place{path_, cell.line}.fail(
            "the numbers have both points and commas; remove any thousands separators");
    }
    if (const std::size_t point = cell.text.find('.');
        point != std::string::npos && separator_ == ';') {
      const bool may_group =
          point >= 1 && point <= 3 && cell.text[0] != '0' && cell.text.size() == point + 4;
      has_plain_point_ = has_plain_point_ || !may_group;
      if (may_group) doubtful_ = cell;
    }
    cell.text = with_decimal_point(cell.text);
    return cell;
  }

  std::optional<bool> option(std::string_view key) const {
    const auto given = options_.find(key);
    return given ? std::optional(given->boolean()) : std::nullopt;
  }
  [[noreturn]] void ask(std::string_view part, std::string_view key) const {
    Place{path_, records_[0].line}.fail(fmt::format(
        "the first {0} may be labels or data; give '{1}: true' or '{1}: false'", part, key));
  }
  bool are_numbers(const std::vector<std::string>& texts) const {
    return std::ranges::all_of(texts, [&](const std::string& text) { return is_number(text); });
  }

  bool has_header() const {
    if (const auto given = option("header")) return *given;
    const auto cells = first_row(0);
    if (cells[0].empty() || std::ranges::none_of(cells, resembles_data)) return true;
    if (!are_numbers(cells) || (records_.size() > 1 && counts_from(cells, "", 0)))
      ask("row", "header");
    return false;
  }

  bool has_index(std::size_t top) const {
    if (const auto given = option("index")) return *given;
    const auto cells = first_column(top);
    if (records_[0].children.size() == 1) return false;
    if (records_[0].children[0].text.empty() || std::ranges::none_of(cells, resembles_data))
      return true;
    const auto is_numeric = [&](const std::string& text) { return is_number(text); };
    if (std::ranges::none_of(cells, is_numeric) &&
        2 * std::ranges::count_if(cells, resembles_data) <= std::ssize(cells))
      return true;
    if (!are_numbers(cells) || (cells.size() > 1 && is_numbering(cells))) ask("column", "index");
    return false;
  }

  const std::string& path_;
  const Field& options_;
  char separator_ = ',';
  char decimal_mark_ = 0;
  std::optional<Tree> doubtful_;
  bool has_plain_point_ = false;
  std::vector<Tree> records_;
};

}  // namespace

LabelledTable read_csv_table(const std::string& path, const Field& options) {
  CsvTableReader reader(path, options);
  const auto columns = options.find("columns");
  if (!columns && options.find("count")) options.fail("'count' needs 'columns', one for each axis");
  LabelledTable table = columns ? reader.read_long(*columns) : reader.read_wide();
  reader.refuse_doubtful_points();
  const auto similar = options.find("similar_labels");
  table.may_have_similar_labels = similar && similar->boolean();
  if (table.values.empty() || table.axes.empty()) Place{path}.fail("the file has no numbers");
  return table;
}

}  // namespace exactinfo
