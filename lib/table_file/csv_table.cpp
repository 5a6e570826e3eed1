#include "lib/table_file/csv_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "lib/number_text/decimal.hpp"
#include "lib/table_file/csv_layout.hpp"
#include "lib/table_file/csv_totals.hpp"
#include "lib/table_file/spelling.hpp"
#include "lib/table_file/stored_array.hpp"

namespace exactinfo {
namespace {

/// pandas writes 3.0 for the label 3 in a column that has had a gap.
std::string as_label(const std::string& text) {
  return text.ends_with(".0") && parse_decimal(text) ? text.substr(0, text.size() - 2) : text;
}

std::optional<char> given_separator(const Field& options) {
  constexpr std::array<std::string_view, 4> kSeparators{",", ";", "\t", " "};
  const auto given = options.find("separator");
  return given ? std::optional(kSeparators.at(given->choice(kSeparators))[0]) : std::nullopt;
}

class CsvTableReader {
 public:
  CsvTableReader(const std::string& path, const Field& options)
      : path_(path),
        options_(options),
        sheet_(path, given_separator(options),
               options.find("columns") ? kMostTreeNodes : kMostStoredEntries) {}

  LabelledTable read_long(const Field& names) {
    const std::size_t left = move_to_front(names);
    const auto count = options_.find("count");
    const bool is_counted = count && !count->is("none");
    if (!is_counted && missing_is("keep")) restore_empty_rows();
    LabelledTable table = read_labels(left, is_counted);
    if (!count) refuse_possible_count(left);
    const std::size_t counts = is_counted ? column(*count) : 0;
    for (const auto& record : rows())
      table.values.push_back(is_counted ? number(record.cells[counts]) : Tree::string("1"));
    table.weights_source =
        fmt::format("{} lines, {}", rows().size(),
                    is_counted ? "weighted by " + in_quotes(records_[0].cells[counts].text)
                               : "each counted once");
    return table;
  }

  /// A wide table whose rows are labelled by several columns, an axis each.
  LabelledTable read_indexed(const Field& names) {
    const std::size_t left = move_to_front(names);
    if (may_have_totals()) drop_totals(sheet_, 1, left, options_, path_);
    LabelledTable table = read_labels(left, true);
    table.axes.push_back(wide_axis(sheet_.first_row(left), true, "the columns"));
    require_room(table);
    const auto row_positions = std::exchange(table.positions, {});
    for (std::size_t row = 0; row < rows().size(); ++row) {
      const auto labels = std::span(row_positions).subspan(row * left, left);
      for (std::size_t i = left; i < rows()[row].cells.size(); ++i) {
        table.values.push_back(number(rows()[row].cells[i]));
        table.positions.insert(table.positions.end(), labels.begin(), labels.end());
        table.positions.push_back(i - left);
      }
    }
    return table;
  }

  LabelledTable read_wide(const std::vector<std::string>& listed, bool may_be_list) {
    if (!options_.find("separator")) refuse_split_numbers(sheet_, may_be_list, path_);
    const auto header = option("header");
    const std::size_t top = (header ? *header : has_header(sheet_, path_)) ? 1 : 0;
    const std::string corner = records_[0].cells[0].text;
    // Labels that were taken for probabilities would spoil their sum.
    const bool must_sum_to_one = options_.find("probs") && option("normalize").value_or(true);
    const bool heads_data = must_sum_to_one || std::ranges::count(listed, corner) > 0;
    const auto index = option("index");
    const std::size_t left = (index ? *index : has_index(sheet_, top, heads_data, path_)) ? 1 : 0;
    for (const auto& heading : top > 0 ? sheet_.first_row(left) : std::vector<std::string>()) {
      if (heading.starts_with("Unnamed: "))
        Place{path_, records_[0].line}.fail(
            in_quotes(heading) + " is an old index that pandas saved again; remove that column");
    }
    if (may_have_totals()) drop_totals(sheet_, top, left, options_, path_);
    LabelledTable table;
    table.axes = {wide_axis(sheet_.first_column(top), left > 0, "the rows"),
                  wide_axis(sheet_.first_row(left), top > 0, "the columns")};
    if (top > 0 && left > 0) table.axes[0].heading = corner;
    for (std::size_t row = top; row < records_.size(); ++row) {
      for (std::size_t i = left; i < records_[row].cells.size(); ++i) {
        table.values.push_back(number(records_[row].cells[i]));
        table.positions.insert(table.positions.end(), {row - top, i - left});
      }
    }
    return table;
  }

  std::vector<std::string> left_out() const {
    std::vector<std::string> parts = sheet_.left_out;
    if (count_empty_rows() > 0) parts.push_back(fmt::format("{} empty row(s)", count_empty_rows()));
    return parts;
  }

  /// Where cells are not separated by commas, 1.700 is often seventeen hundred.
  void refuse_doubtful_points() const {
    if (!doubtful_ || has_plain_point_ || option("decimal_point").value_or(false)) return;
    Place{path_, doubtful_->line}.fail(
        fmt::format("the point in {} may group thousands; remove it, or give 'decimal_point: true'",
                    in_quotes(doubtful_->text)));
  }

 private:
  bool may_have_totals() const { return option("totals").value_or(true); }
  std::span<const CsvRecord> rows() const { return std::span(records_).subspan(1); }

  bool missing_is(std::string_view choice) const {
    constexpr std::array<std::string_view, 2> kChoices{"drop", "keep"};
    const auto given = options_.find("missing");
    return given && kChoices.at(given->choice(kChoices)) == choice;
  }

  std::size_t count_empty_rows() const {
    std::size_t count = 0;
    for (const auto& record : records_) count += record.empty_rows_after;
    return count;
  }

  /// Each is an observation of which every value is missing.
  void restore_empty_rows() {
    const CsvRecord empty{std::vector(records_[0].cells.size(), Cell{"", 0}), 0};
    records_.resize(records_.size() + count_empty_rows(), empty);
    for (auto& record : records_) record.empty_rows_after = 0;
  }

  /// Puts the named columns first, in that order, and returns their number.
  std::size_t move_to_front(const Field& names) {
    std::ptrdiff_t moved = 0;
    for (const auto& name : names.is_list() ? names.items() : std::vector{names}) {
      const auto from = static_cast<std::ptrdiff_t>(column(name));
      if (from < moved) name.fail("this column is named twice; keep one");
      for (auto& record : records_) {
        const auto first = record.cells.begin();
        std::rotate(first + moved, first + from, first + from + 1);
      }
      ++moved;
    }
    return moved;
  }

  template <class Test>
  void drop_rows(std::string_view reason, Test is_dropped) {
    const auto dropped = std::ranges::remove_if(records_.begin() + 1, records_.end(), is_dropped);
    if (!dropped.empty()) sheet_.left_out.push_back(fmt::format("{} {}", dropped.size(), reason));
    records_.erase(dropped.begin(), dropped.end());
  }

  /// An axis for each of the first `left` columns, and the position of each line on them.
  LabelledTable read_labels(std::size_t left, bool is_counted) {
    // Files that were joined end to end repeat their header.
    drop_rows("repeated header(s)", [&](const CsvRecord& record) {
      return record.cells.size() > 1 &&
             std::ranges::equal(record.cells, records_[0].cells, {}, &Cell::text, &Cell::text);
    });
    if (missing_is("drop")) {
      drop_rows("line(s) with a missing label", [&](const CsvRecord& record) {
        return std::ranges::any_of(std::span(record.cells).first(left), is_missing, &Cell::text);
      });
    }
    LabelledTable table{{}, {}, {}, true};
    for (const auto& heading : std::span(records_[0].cells).first(left)) {
      table.axes.push_back({.labels = {},
                            .is_long = true,
                            .heading = heading.text,
                            .source = "the column " + in_quotes(heading.text)});
    }
    std::vector<std::map<std::string, std::size_t>> numbers(left);
    for (const auto& record : rows()) {
      for (std::size_t axis = 0; axis < left; ++axis) {
        const Cell& cell = record.cells[axis];
        const std::string label = cell.text.empty() ? "(blank)" : as_label(cell.text);
        const auto [found, is_new] = numbers[axis].emplace(label, numbers[axis].size());
        table.positions.push_back(found->second);
        if (!is_new) continue;
        refuse_doubtful_label(cell, is_counted);
        table.axes[axis].labels.push_back(label);
        require_room(table);
      }
    }
    return table;
  }

  void refuse_doubtful_label(const Cell& label, bool is_counted) const {
    if (is_counted && may_have_totals() && names_a_total(label.text)) refuse_total(label, path_);
    if (!is_missing(label.text) || missing_is("keep")) return;
    Place{path_, label.line}.fail(
        fmt::format("{} may be a missing value; give 'missing: drop' to leave out such lines, or "
                    "'missing: keep' to make it a label",
                    label.text.empty() ? "a blank label" : in_quotes(label.text)));
  }

  /// Any other column that has a number may hold the counts. The last is the likeliest.
  void refuse_possible_count(std::size_t left) const {
    for (std::size_t i = records_[0].cells.size(); i-- > left;) {
      const std::string& heading = records_[0].cells[i].text;
      const auto has_number = [&](const CsvRecord& row) {
        return resembles_data(row.cells[i].text) && !is_missing(row.cells[i].text);
      };
      if (heading.empty() || std::ranges::none_of(rows(), has_number)) continue;
      Place{path_, records_[0].line}.fail(
          fmt::format("the column {} may hold counts; name the one that does in 'count', or give "
                      "'count: none' if each line is one observation",
                      in_quotes(heading)));
    }
  }

  static LabelledTable::Axis wide_axis(std::vector<std::string> labels, bool is_labelled,
                                       std::string source) {
    std::ranges::transform(labels, labels.begin(), as_label);
    const bool only_counts = is_numbering(labels);
    return {.labels = std::move(labels),
            .is_unlabelled = !is_labelled,
            .is_numbering = only_counts,
            .source = std::move(source)};
  }

  void require_room(const LabelledTable& table) const {
    std::size_t entries = 1;
    for (const auto& axis : table.axes) require_few_entries(entries *= axis.labels.size(), {path_});
  }

  std::size_t column(const Field& name) const {
    const auto names = sheet_.first_row(0);
    const auto spelling = std::ranges::count(names, name.text()) > 0
                              ? [](const std::string& text) { return text; }
                              : folded;
    if (std::ranges::count(names, spelling(name.text()), spelling) != 1) {
      name.fail(fmt::format(
          "{} needs exactly one column named {}{}", printable(path_), in_quotes(name.text()),
          names.size() > 2 || sheet_.separator == ',' ? suggestion(name.text(), names)
                                                      : "; check 'separator'"));
    }
    return std::ranges::find(names, spelling(name.text()), spelling) - names.begin();
  }

  Tree number(Cell cell) {
    if (cell.text.empty())
      Place{path_, cell.line}.fail("a number is missing; write 0 if that is meant");
    const bool is_count = options_.find("columns").has_value();
    if (!sheet_.is_number(cell.text) || (is_count && is_missing(cell.text))) {
      const bool may_be_label = !is_count && !resembles_data(cell.text);
      Place{path_, cell.line}.fail(
          fmt::format("{} is not a number; {}", in_quotes(cell.text),
                      may_be_label ? "correct it, or list the columns of labels in 'index' "
                                     "('columns' if the table is long)"
                                   : "write one in plain digits, with no thousands separator"));
    }
    if (const std::size_t at = cell.text.find_first_of(".,"); at != std::string::npos) {
      if (std::exchange(decimal_mark_, cell.text[at]) == (cell.text[at] == '.' ? ',' : '.'))
        Place{path_, cell.line}.fail(
            "the numbers have both points and commas; remove any thousands separators");
    }
    if (const std::size_t point = cell.text.find('.');
        point != std::string::npos && sheet_.separator != ',') {
      const bool may_group =
          point >= 1 && point <= 3 && cell.text[0] != '0' && cell.text.size() == point + 4;
      has_plain_point_ = has_plain_point_ || !may_group;
      if (may_group) doubtful_ = cell;
    }
    cell.text = sheet_.with_decimal_point(cell.text);
    return cell.tree();
  }

  std::optional<bool> option(std::string_view key) const {
    const auto given = options_.find(key);
    return given ? std::optional(given->boolean()) : std::nullopt;
  }

  const std::string& path_;
  const Field& options_;
  CsvSheet sheet_;
  std::vector<CsvRecord>& records_ = sheet_.records;
  char decimal_mark_ = 0;
  std::optional<Cell> doubtful_;
  bool has_plain_point_ = false;
};

}  // namespace

LabelledTable read_csv_table(const std::string& path, const Field& options,
                             const std::vector<std::string>& listed, bool may_be_list) {
  CsvTableReader reader(path, options);
  const auto columns = options.find("columns");
  const auto index = options.find("index");
  if (!columns && options.find("count")) options.fail("'count' needs 'columns', one for each axis");
  LabelledTable table = columns                     ? reader.read_long(*columns)
                        : index && index->is_list() ? reader.read_indexed(*index)
                                                    : reader.read_wide(listed, may_be_list);
  table.left_out = reader.left_out();
  reader.refuse_doubtful_points();
  const auto similar = options.find("similar_labels");
  table.may_have_similar_labels = similar && similar->boolean();
  if (table.values.empty() || table.axes.empty()) Place{path}.fail("the file has no numbers");
  return table;
}

}  // namespace exactinfo
