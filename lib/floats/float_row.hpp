#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "lib/model/row_kind.hpp"

namespace exactinfo {

/// A view of floating-point numbers in native byte order, which need not be aligned.
struct FloatRow {
  const std::byte* data;
  std::size_t size;
  std::ptrdiff_t stride;  ///< In bytes.
  FloatType type;
  RowKind kind;

  bool holds_logs() const;
  /// The entry that stands for probability 0.
  double nothing() const;

  double operator[](std::size_t i) const;
  std::vector<double> values() const;
  /// Writes `count` entries from the `first` on. Past the end, they stand for probability 0.
  void copy(std::size_t first, std::size_t count, double* out) const;
  /// Whether its kind allows weights, or exponentials of logs, that have this sum.
  bool may_sum_to(double sum) const;
};

}  // namespace exactinfo
