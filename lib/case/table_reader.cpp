#include "lib/case/table_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "lib/case/float_text.hpp"
#include "lib/number/compare.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/table_file/stored_array.hpp"

namespace exactinfo {
namespace {

/// Past this, a certificate could not hold the table. Only what a number has beyond the free bits
/// counts.
constexpr std::size_t kMostTableBits = std::size_t{1} << 29;
constexpr std::size_t kFreeBits = 4096;

/// Flattens a nested list, and turns each row into weights.
class TableReader {
 public:
  TableReader(const TableSpec& spec, RowKind kind, std::optional<FloatType> type,
              bool is_normalised)
      : spec_(spec), kind_(kind), type_(type), is_normalised_(is_normalised) {}

  ReadTable read(const Field& data) {
    find_shape(data);
    flatten(data, 0);
    if (spec_.sums_as_whole) finish_row(data);
    const std::size_t columns = spec_.sums_as_whole ? weights_.size() : shape_.back();
    Table table(columns, std::move(weights_));
    for (std::size_t row = 0; row < denominators_.size(); ++row)
      table.set_sum(row, denominators_[row]);
    if (holds_logs(kind_))
      return {{shape_, LogitRows{columns, std::move(logits_)}, is_normalised_}, std::nullopt};
    return {{shape_, std::move(table), is_normalised_}, std::nullopt};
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
      if (shape_[i] > kMostSymbols)
        data.fail(fmt::format("there may be at most {} {}", kMostSymbols, dimensions[i].name));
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
      holds_logs(kind_) ? add_logit(item) : add_weight(item);
    }
    if (is_row && !spec_.sums_as_whole) finish_row(list);
  }

  /// The number as the table's type holds it.
  Rational stored(const Field& item, const Rational& typed) {
    has_decimals_ = has_decimals_ || (kind_ != RowKind::weights && !typed.is_integer() &&
                                      parse_decimal(item.text()));
    spend_bits(item, typed.bits(), 1);
    if (!type_) return typed;
    const double rounded = round_to(typed, *type_);
    if (std::isinf(rounded))
      item.fail(fmt::format("{} is too large for {}", in_quotes(item.text()), name(*type_)));
    return Rational::from_double(rounded);
  }

  void add_weight(const Field& item) {
    if (parse_non_finite(item.text()))
      item.fail(fmt::format("{} is not a finite number; correct it", in_quotes(item.text())));
    row_.push_back(stored(item, item.non_negative()));
  }

  void add_logit(const Field& item) {
    const auto special = parse_non_finite(item.text());
    if (special && !(*special < 0))
      item.fail(fmt::format("{} is not a logit; give a number, or -inf to mask it",
                            in_quotes(item.text())));
    // A mask such as -1e9 overflows a narrow type, and is then -inf in the user's code too.
    const bool is_mask = special || (type_ && round_to(item.rational(), *type_) == -INFINITY);
    logits_.push_back(is_mask ? Logit() : stored(item, item.rational()));
    row_.emplace_back(is_mask ? 0 : 1);
  }

  Rational explained_by_rounding() const {
    return (has_decimals_ ? Rational(1, 1'000'000) : 0) +
           Rational::from_double(type_ ? rounding_of_sum(kind_, *type_, row_.size()) : 0);
  }

  void check_log_probabilities(const Field& list) {
    const Real sum = Real::computed([row = std::span(logits_).last(row_.size())](int bits) {
      Enclosure total;
      for (const auto& logit : row) total += logit ? exp(Enclosure::of(*logit, bits)) : Enclosure();
      return total;
    });
    const Rational error = explained_by_rounding();
    if (less(sum, 1 - error).is_true() || !less(sum, 2).is_true() || less(1 + error, sum).is_true())
      list.fail(
          "the exponentials of this row do not sum to 1; correct it, or write {logits: ...} to "
          "have it normalised");
  }

  void finish_row(const Field& list) {
    const std::string_view what = spec_.sums_as_whole ? "the table" : "this row";
    Rational sum;
    Integer denominator = 1;
    for (const auto& entry : row_) {
      if ((sum += entry).bits() > 2 * kMostNumberBits) list.fail(too_long());
      if ((denominator % entry.denominator()).is_zero()) continue;
      const std::size_t before = std::max(kFreeBits, denominator.bits());
      denominator = lcm(denominator, entry.denominator());
      spend_bits(list, kFreeBits + std::max(before, denominator.bits()) - before, row_.size());
    }
    if (holds_logs(kind_) && sum.is_zero())
      list.fail("every entry of this row is masked; at least one must be finite");
    if (is_normalised_ && kind_ == RowKind::log_probs) check_log_probabilities(list);
    if (is_normalised_ && kind_ == RowKind::probs && sum != 1) {
      if (abs(sum - 1) > explained_by_rounding()) {
        const std::string shown =
            has_decimals_ || type_ || sum.bits() > 128 ? *to_decimals(sum).nearest : sum.text();
        list.fail(fmt::format(
            "{} sums to {}, not 1; correct it, or write {{weights: ...}} to have it normalised",
            what, shown));
      }
      ++rescaled_rows_;
    }
    if (sum.is_zero() && !(spec_.is_dead && spec_.is_dead(weights_.size() / row_.size()))) {
      list.fail(fmt::format("the weights of {} sum to zero; at least one must be positive", what));
    }
    if (!is_normalised_) row_.emplace_back(1);  // It becomes the common denominator.
    auto weights = to_weights(row_);
    for (auto& weight : spec_.keeps_weights ? weights : weights = lowest_terms(weights)) {
      if (weight.bits() >= kMostNumberBits) list.fail(too_long());
      weights_.push_back(std::move(weight));
    }
    if (!is_normalised_) {
      denominators_.push_back(std::move(weights_.back()));
      weights_.pop_back();
    }
    row_.clear();
    has_decimals_ = false;
  }

  /// For this many numbers of this length.
  void spend_bits(const Field& at, std::size_t bits, std::size_t count) {
    if (bits > kFreeBits && (spent_bits_ += (bits - kFreeBits) * count) > kMostTableBits)
      at.fail(fmt::format("the long numbers of a table may have at most {} bits in all",
                          kMostTableBits));
  }

  static std::string too_long() {
    return fmt::format("over a common denominator these numbers need more than {} bits",
                       kMostNumberBits);
  }

  const TableSpec& spec_;
  RowKind kind_;
  std::optional<FloatType> type_;
  bool is_normalised_;
  std::vector<Integer> denominators_;
  std::vector<Logit> logits_;
  std::vector<std::size_t> shape_;
  std::vector<Rational> row_;
  bool has_decimals_ = false;
  std::size_t spent_bits_ = 0;
  std::vector<Integer> weights_;
  std::size_t rescaled_rows_ = 0;
};

}  // namespace

ReadTable read_table(const Field& field, const TableSpec& spec, std::vector<std::string>& notes) {
  Field data = field;
  RowKind kind = RowKind::probs;
  if (field.is_map()) {
    std::vector<std::string> keys(kRowKindNames.begin(), kRowKindNames.end());
    const auto is_given = [&](std::string_view key) { return field.find(key).has_value(); };
    keys.insert(keys.end(), {"dtype", "axes"});
    if (spec.may_be_unnormalised) keys.emplace_back("normalize");
    if (spec.may_have_cost) keys.emplace_back("cost");
    field.allow_only(keys);
    if (std::ranges::count_if(kRowKindNames, is_given) != 1)
      field.fail(spec.may_be_logits ? "give one of 'probs', 'weights', 'logits' and 'log_probs'"
                                    : "give one of 'probs' and 'weights'");
    const auto* given = std::ranges::find_if(kRowKindNames, is_given);
    kind = static_cast<RowKind>(given - kRowKindNames.begin());
    data = field.at(*given);
    if (holds_logs(kind) && !spec.may_be_logits)
      field.fail(
          "a sweep and a member of a class need rational entries; give 'probs' or 'weights'");
  }
  const auto type = read_float_type(field);
  const auto normalise = field.find("normalize");
  TableReader reader(spec, kind, type, !normalise || normalise->boolean());
  const Tree reordered = field.find("axes") ? with_axes_in_order(data, field) : Tree();
  ReadTable result = reader.read(field.find("axes") ? data.standing_for(reordered) : data);
  if (const auto cost = field.find("cost")) result.cost = cost->non_negative();
  if (reader.rescaled_rows() > 0) {
    notes.push_back(fmt::format(
        "{}: rescaled {} row(s) whose {} of 1", printable(field.key()), reader.rescaled_rows(),
        type ? "entries summed to within rounding" : "decimals summed to within 1e-6"));
  }
  return result;
}

}  // namespace exactinfo
