#pragma once

#include "lib/document/field.hpp"
#include "lib/model/instance.hpp"
#include "lib/model/row_kind.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {

/// An axis that a table must fit. The first table to have it gives it its size.
struct Dimension {
  Axis* axis;
  std::string_view name;  ///< In the plural: "inputs".
};

struct TableSpec {
  std::vector<Dimension> dimensions;  ///< Empty for a table of any shape.
  bool sums_as_whole = false;
  bool may_have_cost = false;
  /// Whether a row, being dead, may have weights that are all 0.
  std::function<bool(std::size_t)> is_dead = nullptr;
  /// Whether whole weights stay as written, and are not put in lowest terms.
  bool keeps_weights = false;
  bool may_be_logits = false;
  bool may_be_unnormalised = false;
};

/// Its table has one row if it sums as a whole.
struct ReadTable : ShapedTable {
  std::optional<Rational> cost;
};

/// Reads a nested list of probabilities, or `{KIND: data}` with its options. A rescaling is
/// mentioned in `notes`.
ReadTable read_table(const Field& field, const TableSpec& spec, std::vector<std::string>& notes);

}  // namespace exactinfo
