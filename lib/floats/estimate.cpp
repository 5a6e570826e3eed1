#include "lib/floats/estimate.hpp"

#include <algorithm>

namespace exactinfo {
namespace {

constexpr double kLeastSum = 1 / kMostWeight;
constexpr std::size_t kLongestRow = std::size_t{1} << 40;

bool is_usable(const FloatRow& row, const DoubleDouble& sum, double shift) {
  return sum.high >= kLeastSum &&
         row.may_sum_to(row.kind == RowKind::log_probs ? sum.high * std::exp(shift) : sum.high);
}

/// A bound on the relative error of a row's sum of weights.
double sum_error(const FloatRow& row) {
  constexpr double kAdditionError = 0x1p-104;  // 4u², against 3u² + 13u³
  const std::size_t depth = std::min<std::size_t>(row.size, kRunLength + std::bit_width(row.size));
  return (static_cast<double>(depth) * kAdditionError) + (row.holds_logs() ? kExpRelativeError : 0);
}

/// For a type narrower than a double, and x >= 0.
double narrow(double x, FloatType type) {
  const FloatFormat format = format_of(type);
  const int place = std::max(std::ilogb(x), format.least_exponent) - (format.digits - 1);
  const double nearest = std::ldexp(std::nearbyint(std::ldexp(x, -place)), place);
  return std::ilogb(nearest) > format.most_exponent ? INFINITY : nearest;
}

}  // namespace

// With S = Σw, T = Σv and A = Σw·g, each divergence is ln R - A/S, where R is T/S for KL and T for
// the others. Let M be the kernel's `magnitude`, so that Σw·|g| <= M. The errors are these.
//
// - Each g is off by 2^-80·s from `log`, and a difference by 2^-101·|g| more. With 2^-90 from
//   `exp`, 2^-101 from the product and less than 2^-98 from the additions, A is off by less than
//   2^-79.99·M. S is off by less than 2^-89.9·S, and so A/S by less than 2^-79.9·M/S.
// - ln R is off by 2^-80·|ln R|, and by the relative error of R: that of T, and for KL that of S
//   and of the quotient.
// - For KL, each g may be the log of a quotient, which moves it, and so A/S, by that quotient's
//   relative error. Either quotient's is below 2^-102.
// - The subtraction, and the division by ln 2, add less than 2^-99·(M/S + |ln R|).
// - At most 2^40 weights count as 0. Each is below 2^-598 and has |w·g| < 2^-457, against sums of
//   at least 2^-100. They and all underflows move the result by less than 2^-300.
//
// So 2^-79 in place of 2^-79.9, and a factor of 1.01 on the rest, leave room for terms of second
// order, for the roundings of M and of the bound, and for those in `round_to`.
std::optional<Estimate> estimate(Divergence kind, const FloatRow& p, const FloatRow& q, Unit unit,
                                 const VectorTarget& target) {
  if (kind == Divergence::js || p.size > kLongestRow) return std::nullopt;
  const bool is_kl = kind == Divergence::kl;
  const bool is_entropy = kind == Divergence::entropy;
  const Integrand integrand =
      is_entropy ? Integrand::log_p : (is_kl ? Integrand::log_q_over_p : Integrand::log_q);
  const FloatRow& other = is_entropy ? p : q;
  const RowSums sums = target.sum_rows(integrand, p, other);
  if (sums.is_out_of_range || !is_usable(p, sums.p, sums.p_shift) ||
      !is_usable(other, sums.q, sums.q_shift) || !std::isfinite(sums.p.high + sums.q.high))
    return std::nullopt;
  if (sums.is_infinite) return Estimate{{INFINITY, 0}};

  const ElementaryTables& tables = ElementaryTables::get();
  const DoubleDouble log_ratio = log(is_kl ? sums.q / sums.p : sums.q, tables);
  const DoubleDouble nats = log_ratio - (sums.terms / sums.p);
  const double size = (sums.magnitude / sums.p.high) + std::abs(log_ratio.high);
  const double fixed = sum_error(other) + (is_kl ? sum_error(p) + 0x1p-101 : 0) + 0x1p-300;
  const double error = (2 * kLogRelativeError * size) + (1.01 * fixed);
  if (!std::isfinite(nats.high + nats.low + error)) return std::nullopt;
  if (unit == Unit::nats) return Estimate{nats, error};
  return Estimate{nats / tables.ln2, error / tables.ln2.high};
}

std::optional<double> round_to(const Estimate& estimate, FloatType type) {
  const auto& [value, error] = estimate;
  if (std::isinf(value.high)) return value.high;
  // Rounding is monotone, so ends that round alike settle all that lies between them.
  double lower = value.high + (value.low - error);
  double upper = value.high + (value.low + error);
  if (type != FloatType::float64) {
    // A step outwards undoes the first rounding, so that the second cannot compound it.
    lower = narrow(lower > 0 ? std::nextafter(lower, 0) : 0, type);
    upper = narrow(std::nextafter(upper, INFINITY), type);
  }
  return lower == upper ? std::optional(upper) : std::nullopt;
}

}  // namespace exactinfo
