#pragma once

#include <optional>
#include <variant>
#include "lib/model/table.hpp"

namespace exactinfo {

/// The natural log of a weight. An empty one is -∞, a mask.
using Logit = std::optional<Rational>;

struct LogitRows {
  std::size_t columns;
  std::vector<Logit> entries;
};

/// Laws in a table of any shape, as rational weights or as logits. Each runs along the last axis,
/// or for a joint law through the whole table.
struct ShapedTable {
  std::vector<std::size_t> shape;
  std::variant<Table, LogitRows> laws;
  /// If not, each entry is a weight over its row's `sum`, or e to a logit, whatever they add up to.
  bool is_normalised = true;

  /// Null if it holds weights.
  const LogitRows* logits() const { return std::get_if<LogitRows>(&laws); }
  /// Throws if it holds logits.
  const Table& weights() const { return std::get<Table>(laws); }
  std::size_t rows() const {
    return logits() != nullptr ? logits()->entries.size() / logits()->columns : weights().rows();
  }

  /// Rational laws that are positive at the same entries. They say only what is live or infinite.
  Table support() const {
    if (logits() == nullptr) return weights();
    std::vector<Integer> weights;
    for (const Logit& logit : logits()->entries) weights.emplace_back(logit ? 1 : 0);
    return {logits()->columns, std::move(weights)};
  }
};

}  // namespace exactinfo
