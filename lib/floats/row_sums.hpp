#pragma once

// What a vector kernel finds in one pass over two rows. Each row stands for weights: its entries,
// or e^(entry - largest entry) if it holds logs. Call them w for p and v for q.

#include "lib/floats/float_row.hpp"
#include "lib/number/double_double.hpp"

namespace exactinfo {

/// The g of a term w·g.
enum class Integrand : std::uint8_t { log_p, log_q, log_q_over_p };

/// A weight below this counts as 0, and so does one whose log is below kLeastLog.
constexpr double kLeastWeight = 0x1p-600;
constexpr double kLeastLog = -415;
constexpr double kMostWeight = 0x1p100;
/// How far below the largest a log of q may be, where p is not vanishingly small.
constexpr double kDeepestLog = -0x1p140;
/// A lane adds this many terms in turn. All other additions form a balanced tree.
constexpr std::size_t kRunLength = 16;

struct RowSums {
  DoubleDouble p, q;  ///< Σw and Σv, which are the same sum for `log_p`.
  DoubleDouble terms;
  /// Σ w·s, where s is |g|, plus the size of a computed log if g is a difference of logs.
  double magnitude;
  double p_shift, q_shift;  ///< The largest entry of a row of logs, and otherwise 0.
  bool is_infinite;         ///< Somewhere p is positive and q is not.
  /// An entry is invalid or past the limits above, so nothing else here has a meaning.
  bool is_out_of_range;
};

/// For `log_p`, q is not read. Each needs the instructions it is named for.
RowSums sum_rows_portable(Integrand integrand, const FloatRow& p, const FloatRow& q);
RowSums sum_rows_avx2(Integrand integrand, const FloatRow& p, const FloatRow& q);
RowSums sum_rows_avx512(Integrand integrand, const FloatRow& p, const FloatRow& q);

}  // namespace exactinfo
