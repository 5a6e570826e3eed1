#include "lib/io/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/number/decimal.hpp"

namespace exactinfo {
namespace {

/// Flattens a nested list, and turns each row into weights.
class TableReader {
 public:
  TableReader(const TableSpec& spec, bool is_probabilities)
      : spec_(spec), is_probabilities_(is_probabilities) {}

  ReadTable read(const Field& data) {
    find_shape(data);
    flatten(data, 0);
    if (spec_.sums_as_whole) finish_row(data);
    const std::size_t columns = spec_.sums_as_whole ? weights_.size() : shape_.back();
    return {shape_, Table(columns, std::move(weights_)), std::nullopt};
  }
  std::size_t rescaled_rows() const { return rescaled_rows_; }

 private:
  void find_shape(const Field& data) {
    if (!data.is_list()) data.fail("expected a table: a nested list, or {weights: ...}");
    for (const Tree* level = &data.tree(); level->kind == Tree::Kind::list;
         level = level->children.data()) {
      if (level->children.empty()) data.fail("a list in this table is empty");
      shape_.push_back(level->children.size());
    }
    const auto& dimensions = spec_.dimensions;
    if (!dimensions.empty() && dimensions.size() != shape_.size()) {
      std::string wanted;
      for (const auto& dimension : dimensions) wanted += fmt::format("[{}]", dimension.name);
      data.fail(fmt::format("expected {} levels of nested lists, {}, but found {}",
                            dimensions.size(), wanted, shape_.size()));
    }
    for (std::size_t i = 0; i < dimensions.size(); ++i) {
      std::size_t& size = dimensions[i].axis->size;
      if (size != 0 && size != shape_[i]) {
        data.fail(fmt::format("its shape is {}, with {} {}, but the case has {} {}",
                              fmt::join(shape_, "x"), shape_[i], dimensions[i].name, size,
                              dimensions[i].name));
      }
      size = shape_[i];
    }
  }

  void flatten(const Field& list, std::size_t depth) {
    if (!list.is_list() || list.tree().children.size() != shape_[depth]) {
      list.fail(fmt::format(
          "the table is ragged: expected a list of {} entries, like the first, but found {}",
          shape_[depth], list.is_list() ? std::to_string(list.tree().children.size()) : "none"));
    }
    const bool is_row = depth + 1 == shape_.size();
    for (const auto& item : list.items()) {
      if (!is_row) {
        flatten(item, depth + 1);
        continue;
      }
      row_.push_back(item.non_negative());
      has_decimals_ = has_decimals_ || (is_probabilities_ && !row_.back().is_integer() &&
                                        parse_decimal(item.text()));
    }
    if (is_row && !spec_.sums_as_whole) finish_row(list);
  }

  void finish_row(const Field& list) {
    const std::string_view what = spec_.sums_as_whole ? "the table" : "this row";
    Rational sum;
    for (const auto& entry : row_) {
      if ((sum += entry).bits() > 2 * kMostNumberBits) list.fail(too_long());
    }
    if (is_probabilities_ && sum != 1) {
      if (!has_decimals_ || abs(sum - 1) > Rational(1, 1'000'000)) {
        const std::string shown =
            has_decimals_ || sum.bits() > 128 ? *to_decimals(sum).nearest : sum.text();
        list.fail(fmt::format(
            "{} sums to {}, not 1; correct it, or write {{weights: ...}} to have it normalised",
            what, shown));
      }
      ++rescaled_rows_;
    }
    if (sum.is_zero() && !(spec_.is_dead && spec_.is_dead(weights_.size() / row_.size()))) {
      list.fail(fmt::format("the weights of {} sum to zero; at least one must be positive", what));
    }
    auto weights = to_weights(row_);
    for (auto& weight : spec_.keeps_weights ? weights : weights = lowest_terms(weights)) {
      if (weight.bits() >= kMostNumberBits) list.fail(too_long());
      weights_.push_back(std::move(weight));
    }
    row_.clear();
    has_decimals_ = false;
  }

  static std::string too_long() {
    return fmt::format("over a common denominator these numbers need more than {} bits",
                       kMostNumberBits);
  }

  const TableSpec& spec_;
  bool is_probabilities_;
  std::vector<std::size_t> shape_;
  std::vector<Rational> row_;
  bool has_decimals_ = false;
  std::vector<Integer> weights_;
  std::size_t rescaled_rows_ = 0;
};

}  // namespace

ReadTable read_table(const Field& field, const TableSpec& spec, std::vector<std::string>& notes) {
  const auto weights = field.find("weights");
  const auto probabilities = field.is_map() ? field.find("probs") : field;
  if (field.is_map()) {
    std::vector<std::string> keys{"probs", "weights"};
    if (spec.may_have_cost) keys.emplace_back("cost");
    field.allow_only(keys);
    if (weights.has_value() == probabilities.has_value())
      field.fail("give one of 'probs' and 'weights'");
  }
  TableReader reader(spec, !weights);
  ReadTable result = reader.read(weights ? *weights : *probabilities);
  if (const auto cost = field.find("cost")) result.cost = cost->non_negative();
  if (reader.rescaled_rows() > 0) {
    notes.push_back(fmt::format("{}: rescaled {} row(s) whose decimals summed to within 1e-6 of 1",
                                printable(field.key()), reader.rescaled_rows()));
  }
  return result;
}

}  // namespace exactinfo
