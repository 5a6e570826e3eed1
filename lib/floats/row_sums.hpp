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
/// How the terms are found. Each has a file of its own, named for it.
enum class Method : std::uint8_t {
  quick,    ///< For weights, to about 65 bits after the point.
  precise,  ///< For any kind, to about 80 bits.
  near,     ///< For the KL of laws whose ratios nearly agree, with no cancellation.
  mixture,  ///< For JS.
};

/// A lane adds this many terms in turn. All other additions form a balanced tree.
constexpr std::size_t kRunLength = 16;
constexpr std::size_t kQuickRunLength = 64;

struct RowJob {
  Method method;
  Integrand integrand;  ///< Of `quick` and `precise`. For `log_p`, q is not read.
  const FloatRow& p;
  const FloatRow& q;
  /// What `mixture` multiplies the weights by. `near` uses the second, which must be a double.
  DoubleDouble p_scale = {};
  DoubleDouble q_scale = {};
};

/// The sum of a row's weights. `precise` counts apart the largest entries of a row of logs, whose
/// weights are exactly 1, so that the rest keep their digits however small they are.
struct WeightSum {
  DoubleDouble rest;
  double tops;
  double shift;  ///< That largest entry, and otherwise 0.
};

struct RowSums {
  WeightSum p, q;  ///< Σw and Σv, which are the same sum for `log_p`.
  DoubleDouble terms;
  /// Σ w·s, where s is |g|, plus the size of a computed log if g is a difference of logs.
  double magnitude;
  bool is_infinite;  ///< Somewhere p is positive and q is not.
  /// An entry is invalid or past the limits above, so nothing else here has a meaning.
  bool is_out_of_range;
};

/// Each needs the instructions it is named for.
RowSums sum_rows_portable(const RowJob& job);
RowSums sum_rows_avx2(const RowJob& job);
RowSums sum_rows_avx512(const RowJob& job);

}  // namespace exactinfo
