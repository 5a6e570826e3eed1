#include "lib/floats/estimate.hpp"

#include <algorithm>

#include "lib/floats/quick_log.hpp"

namespace exactinfo {
namespace {

constexpr double kLeastSum = 1 / kMostWeight;
constexpr std::size_t kLongestRow = std::size_t{1} << 40;
/// At most 2^40 weights count as 0. Each is below 2^-598 and has |w·g| < 2^-457, against sums of at
/// least 2^-100. They and all underflows move a result by less than this.
constexpr double kDropped = 0x1p-300;

constexpr double kQuickError = kQuickLogError + 0x1p-67;

bool is_usable(const FloatRow& row, const DoubleDouble& sum, double shift) {
  return sum.high >= kLeastSum && sum.high <= kMostWeight * kLongestRow &&
         row.may_sum_to(row.kind == RowKind::log_probs ? sum.high * std::exp(shift) : sum.high);
}

/// A bound on the relative error of a row's sum of weights. In a quick run of 64, each addition to
/// the low part rounds a number below 64u of the sum: 2^-94 in all.
double sum_error(Method method, const FloatRow& row) {
  constexpr double kAdditionError = 0x1p-104;  // 4u², against 3u² + 13u³
  if (method == Method::quick) return 0x1p-93;
  const std::size_t depth = std::min<std::size_t>(row.size, kRunLength + std::bit_width(row.size));
  return (static_cast<double>(depth) * kAdditionError) + (row.holds_logs() ? kExpRelativeError : 0);
}

std::optional<RowSums> usable_sums(const RowJob& job, const VectorTarget& target) {
  const RowSums sums = target.sum_rows(job);
  if (sums.is_out_of_range || !is_usable(job.p, sums.p, sums.p_shift) ||
      !is_usable(job.q, sums.q, sums.q_shift))
    return std::nullopt;
  return sums;
}

// With S = Σw, T = Σv and A = Σw·g, each divergence is ln R - A/S, where R is T/S for KL and T for
// the others. Let M be the kernel's `magnitude`, so that Σw·|g| <= M. The precise errors are these.
//
// - Each g is off by 2^-80·s from `log`, and a difference by 2^-101·|g| more. With 2^-90 from
//   `exp`, 2^-101 from the product and less than 2^-98 from the additions, A is off by less than
//   2^-79.99·M. S is off by less than 2^-89.9·S, and so A/S by less than 2^-79.9·M/S.
// - ln R is off by 2^-80·|ln R|, and by the relative error of R: that of T, and for KL that of S
//   and of the quotient.
// - For KL, each g may be the log of a quotient, which moves it, and so A/S, by that quotient's
//   relative error. Either quotient's is below 2^-102.
// - The subtraction, and the division by ln 2, add less than 2^-99·(M/S + |ln R|).
//
// So 2^-79 in place of 2^-79.9, and a factor of 1.01 on the rest, leave room for terms of second
// order, for the roundings of M and of the bound, and for those in `round_to`.
//
// A quick g is off by kQuickLogError, and |g| < 2^10. The low part of a run stays below 2^-31 of
// its weights and is rounded 3·64 times, which is 2^-76·S in all. The error of S moves A/S by
// 2^-83. With the final sum, these are far below 2^-67.
std::optional<Ball> of_integrand(Method method, Divergence kind, const FloatRow& p,
                                 const FloatRow& q, const VectorTarget& target) {
  const bool is_kl = kind == Divergence::kl;
  const Integrand integrand = kind == Divergence::entropy
                                  ? Integrand::log_p
                                  : (is_kl ? Integrand::log_q_over_p : Integrand::log_q);
  const auto sums = usable_sums({method, integrand, p, q}, target);
  if (!sums) return std::nullopt;
  if (sums->is_infinite) return Ball{{INFINITY, 0}};

  // Probabilities in doubles nearly sum to 1. To first order in the excess, the error is 2^-80.
  const double p_excess = (sums->p.high - 1) + sums->p.low;
  const double q_excess = (sums->q.high - 1) + sums->q.low;
  if (method == Method::quick && std::abs(p_excess) + std::abs(q_excess) < 0x1p-45) {
    const double rest = (q_excess - (is_kl ? p_excess : 0)) + (sums->terms.high * p_excess);
    return Ball{DoubleDouble::sum(-sums->terms.high, rest - sums->terms.low), kQuickError};
  }
  const DoubleDouble log_ratio = log(is_kl ? sums->q / sums->p : sums->q, ElementaryTables::get());
  const double size = (sums->magnitude / sums->p.high) + std::abs(log_ratio.high);
  const double fixed = method == Method::quick
                           ? kQuickError
                           : 1.01 * (sum_error(method, q) +
                                     (is_kl ? sum_error(method, p) + 0x1p-101 : 0) + kDropped);

  return Ball{log_ratio - (sums->terms / sums->p), (2 * kLogRelativeError * size) + fixed};
}

// For any c > 0, let d = c·v/w - 1, f(d) = d - ln(1 + d), and E be the mean under p. Then
// KL = E f(d) - f(E d), and with c near S/T the second term is tiny. Each f is off by 2^-71 of
// itself, and by less than 2^-96 more from d, the sums and S. E d is off by 2^-97·sqrt(E d²), which
// moves its f by less than 2^-95·E f(d). As KL >= 0, f(E d) <= E f(d). No d that is not 0 is below
// 2^-107, so only f(E d) can underflow, and then it is negligible. The total is below 2^-69.9·E
// f(d).
std::optional<Ball> of_near_laws(const FloatRow& p, const FloatRow& q, const VectorTarget& target) {
  const auto totals = usable_sums({Method::quick, Integrand::log_q, p, q}, target);
  if (!totals) return std::nullopt;
  const RowSums sums =
      target.sum_rows({Method::near, {}, p, q, {}, {totals->p.high / totals->q.high, 0}});
  if (sums.is_out_of_range) return std::nullopt;
  const DoubleDouble mean = -(sums.terms / sums.p);
  return Ball{mean + log_remainder(sums.q / sums.p, ElementaryTables::get()), 0x1p-69 * mean.high};
}

// A probability is off by a relative e < 2·sum_error + 2^-100, from `exp`, its row's sum and the
// scaling. So a/m is off by the sum of the two rows' e and 2^-99, which moves JS by as much, since
// the weights add up to 1. With 2^-80 from `log`, the terms are off by less than 2^-79.9·M more.
std::optional<Ball> of_mixture(const FloatRow& p, const FloatRow& q, const VectorTarget& target) {
  std::array<DoubleDouble, 2> scales;
  double fixed = 0x1p-97 + kDropped;
  for (const std::size_t side : {0, 1}) {
    const FloatRow* row = side == 0 ? &p : &q;
    const Method method = row->holds_logs() ? Method::precise : Method::quick;
    const auto sums = usable_sums({method, Integrand::log_p, *row, *row}, target);
    if (!sums || (method == Method::quick && sums->p.high > kMostWeight / 2)) return std::nullopt;
    scales.at(side) = DoubleDouble{1, 0} / sums->p;
    fixed += 2.02 * sum_error(method, *row);
  }

  const RowSums sums = target.sum_rows({Method::mixture, {}, p, q, scales[0], scales[1]});
  return Ball{sums.terms * DoubleDouble{0.5, 0}, (kLogRelativeError * sums.magnitude) + fixed};
}

std::optional<Ball> in_nats(Method method, Divergence kind, const FloatRow& p, const FloatRow& q,
                            const VectorTarget& target) {
  const bool are_weights = !p.holds_logs() && !q.holds_logs();
  if ((kind == Divergence::js) != (method == Method::mixture)) return std::nullopt;
  if (method == Method::mixture) return of_mixture(p, q, target);
  if (method != Method::precise && !are_weights) return std::nullopt;
  if (method != Method::near) return of_integrand(method, kind, p, q, target);
  return kind == Divergence::kl ? of_near_laws(p, q, target) : std::nullopt;
}

}  // namespace

std::optional<Ball> estimate(Method method, Divergence kind, const FloatRow& p, const FloatRow& q,
                             Unit unit, const VectorTarget& target) {
  if (p.size > kLongestRow) return std::nullopt;
  const auto nats = in_nats(method, kind, p, kind == Divergence::entropy ? p : q, target);
  if (!nats || (nats->middle.high == INFINITY && nats->radius == 0)) return nats;
  if (!std::isfinite(nats->middle.high + nats->middle.low + nats->radius)) return std::nullopt;
  if (unit == Unit::nats) return nats;
  const DoubleDouble& ln2 = ElementaryTables::get().ln2;
  return Ball{nats->middle / ln2, nats->radius / ln2.high};
}

}  // namespace exactinfo
