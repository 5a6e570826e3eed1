#include "lib/io/csv_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "lib/io/csv_sheet.hpp"
#include "lib/io/csv_totals.hpp"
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

bool are_years(const std::vector<std::string>& texts) {
  return std::ranges::all_of(texts, [](const std::string& text) {
    const bool has_four_digits = std::min(text.size(), text.find_first_not_of("0123456789")) == 4;
    return has_four_digits && (text.starts_with("19") || text.starts_with("20"));
  });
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
      // Files that were joined end to end repeat their header.
      if (record.cells.size() > 1 &&
          std::ranges::equal(record.cells, records_[0].cells, {}, &Cell::text, &Cell::text))
        continue;
      for (std::size_t axis = 0; axis < sources.size(); ++axis) {
        const Cell& label = record.cells[sources[axis]];
        if (label.text.empty())
          Place{path_, label.line}.fail("a label is missing; give it, or remove the line");

        const auto [found, is_new] =
            numbers[axis].emplace(as_label(label.text), numbers[axis].size());
        if (is_new && count && may_have_totals() && names_a_total(label.text))
          refuse_total(label, path_);
        if (is_new) table.axes[axis].labels.push_back(found->first);
        if (is_new) require_room(table);
        table.positions.push_back(found->second);
      }
      table.values.push_back(count ? number(record.cells[counts]) : Tree::string("1"));
    }
    return table;
  }

  /// Where cells are not separated by commas, 1.700 is often seventeen hundred.
  void refuse_doubtful_points() const {
    if (!doubtful_ || has_plain_point_ || option("decimal_point").value_or(false)) return;
    Place{path_, doubtful_->line}.fail(
        fmt::format("the point in {} may group thousands; remove it, or give 'decimal_point: true'",
                    in_quotes(doubtful_->text)));
  }

  LabelledTable read_wide() {
    const std::size_t top = has_header() ? 1 : 0;
    const std::size_t left = has_index(top) ? 1 : 0;
    for (const auto& heading : top > 0 ? first_row(left) : std::vector<std::string>()) {
      if (heading.starts_with("Unnamed: "))
        Place{path_, records_[0].line}.fail(
            in_quotes(heading) + " is an old index that pandas saved again; remove that column");
    }
    auto notes =
        may_have_totals() ? drop_totals(records_, top, left, path_) : std::vector<std::string>();
    LabelledTable table{{{first_column(top)}, {first_row(left)}}, {}, {}, false};
    table.notes = std::move(notes);
    table.axes[0].is_unlabelled = left == 0;
    table.axes[1].is_unlabelled = top == 0;
    for (auto& axis : table.axes) {
      std::ranges::transform(axis.labels, axis.labels.begin(), as_label);
      axis.is_numbering = is_numbering(axis.labels);
    }
    for (std::size_t row = top; row < records_.size(); ++row) {
      for (std::size_t i = left; i < records_[row].cells.size(); ++i) {
        table.values.push_back(number(records_[row].cells[i]));
        table.positions.insert(table.positions.end(), {row - top, i - left});
      }
    }
    return table;
  }

 private:
  bool may_have_totals() const { return option("totals").value_or(true); }

  void require_room(const LabelledTable& table) const {
    std::size_t entries = 1;
    for (const auto& axis : table.axes) require_few_entries(entries *= axis.labels.size(), {path_});
  }

  std::vector<std::string> first_row(std::size_t from) const {
    std::vector<std::string> texts;
    for (const auto& cell : std::span(records_[0].cells).subspan(from)) texts.push_back(cell.text);
    return texts;
  }
  std::vector<std::string> first_column(std::size_t from) const {
    std::vector<std::string> texts;
    for (const auto& record : std::span(records_).subspan(from))
      texts.push_back(record.cells[0].text);
    return texts;
  }

  std::size_t column(const Field& name) const {
    const auto names = first_row(0);
    const auto spelling = std::ranges::count(names, name.text()) > 0
                              ? [](const std::string& text) { return text; }
                              : folded;
    if (std::ranges::count(names, spelling(name.text()), spelling) != 1) {
      name.fail(fmt::format("{} needs exactly one column named {}{}", printable(path_),
                            in_quotes(name.text()),
                            names.size() > 2 || separator_ == ',' ? suggestion(name.text(), names)
                                                                  : "; check 'separator'"));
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
  Tree number(Cell cell) {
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
        point != std::string::npos && separator_ != ',') {
      const bool may_group =
          point >= 1 && point <= 3 && cell.text[0] != '0' && cell.text.size() == point + 4;
      has_plain_point_ = has_plain_point_ || !may_group;
      if (may_group) doubtful_ = cell;
    }
    cell.text = with_decimal_point(cell.text);
    return cell.tree();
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
    if (records_[0].cells.size() == 1) return false;
    if (records_[0].cells[0].text.empty() || records_[0].cells[0].text == "Unnamed: 0" ||
        std::ranges::none_of(cells, resembles_data))
      return true;
    const auto is_numeric = [&](const std::string& text) { return is_number(text); };
    if (std::ranges::none_of(cells, is_numeric) &&
        2 * std::ranges::count_if(cells, resembles_data) <= std::ssize(cells))
      return true;
    if (!are_numbers(cells) ||
        (cells.size() > 1 && (is_numbering(cells) || (top > 0 && are_years(cells)))))
      ask("column", "index");
    return false;
  }

  const std::string& path_;
  const Field& options_;
  char separator_ = ',';
  char decimal_mark_ = 0;
  std::optional<Cell> doubtful_;
  bool has_plain_point_ = false;
  std::vector<CsvRecord> records_;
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
