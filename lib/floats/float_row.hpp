#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "lib/number/float_type.hpp"

namespace exactinfo {

/// How the numbers of a row give a law. Each kind is normalised exactly; `probs` and `log_probs`
/// must also sum to 1 as nearly as rounding explains.
enum class RowKind : std::uint8_t { probs, weights, logits, log_probs };
constexpr std::array<std::string_view, 4> kRowKindNames{"probs", "weights", "logits", "log_probs"};

/// A view of floating-point numbers in native byte order, which need not be aligned.
struct FloatRow {
  const std::byte* data;
  std::size_t size;
  std::ptrdiff_t stride;  ///< In bytes.
  FloatType type;
  RowKind kind;

  bool holds_logs() const;
  double operator[](std::size_t i) const;
  /// Writes `count` entries from the `first` on. Past the end, they stand for probability 0.
  void copy(std::size_t first, std::size_t count, double* out) const;
  /// Whether its kind allows weights, or exponentials of logs, that have this sum.
  bool may_sum_to(double sum) const;
};

}  // namespace exactinfo
