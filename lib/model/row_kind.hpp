#pragma once

#include <algorithm>
#include <cmath>

#include "lib/number/float_type.hpp"

namespace exactinfo {

/// How the numbers of a row give a law. Each kind is normalised exactly; `probs` and `log_probs`
/// must also sum to 1 as nearly as rounding explains.
enum class RowKind : std::uint8_t { probs, weights, logits, log_probs };
constexpr std::array<std::string_view, 4> kRowKindNames{"probs", "weights", "logits", "log_probs"};

constexpr bool holds_logs(RowKind kind) {
  return kind == RowKind::logits || kind == RowKind::log_probs;
}

/// How far from 1 rounding to a type can put the sum of a row.
inline double rounding_of_sum(RowKind kind, FloatType type, std::size_t size) {
  const auto count = static_cast<double>(size);
  // A few roundings of each entry. Rounding a log l moves e^l by |l| times as much, and the mean of
  // |l| is at most ln n.
  const double entries = (4 + (holds_logs(kind) ? std::log(count) : 0)) * epsilon(type);
  // One rounding a term in the normalising sum, which libraries keep in float32 or better. That
  // also covers entries that underflow in float16.
  return entries + (count * std::min(epsilon(type), epsilon(FloatType::float32)));
}

}  // namespace exactinfo
