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

DoubleDouble total(const WeightSum& sum) {
  return sum.tops == 0 ? sum.rest : sum.rest + DoubleDouble{sum.tops, 0};
}

bool is_usable(const FloatRow& row, const WeightSum& sum) {
  const double rough = sum.rest.high + sum.tops;
  return rough >= kLeastSum && rough <= kMostWeight * kLongestRow &&
         row.may_sum_to(row.kind == RowKind::log_probs ? rough * std::exp(sum.shift) : rough);
}

/// The method that adds up the weights of these rows soonest.
Method for_totals(const FloatRow& p, const FloatRow& q) {
  return p.holds_logs() || q.holds_logs() ? Method::precise : Method::quick;
}

/// A bound on the relative error of a row's sum of weights. In a quick run of 64, each addition to
/// the low part rounds a number below 64u of the sum: 2^-94 in all.
double sum_error(Method method, const FloatRow& row) {
  constexpr double kAdditionError = 0x1p-104;  // 4u², against 3u² + 13u³
  if (method == Method::quick) return 0x1p-93;
  const std::size_t depth =
      std::min<std::size_t>(row.size, kRunLength + std::bit_width(row.size)) + 1;
  return (static_cast<double>(depth) * kAdditionError) + (row.holds_logs() ? kExpRelativeError : 0);
}

std::optional<RowSums> usable_sums(const RowJob& job, const VectorTarget& target) {
  const RowSums sums = target.sum_rows(job);
  if (sums.is_out_of_range || !is_usable(job.p, sums.p) || !is_usable(job.q, sums.q))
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

  const DoubleDouble s = total(sums->p);
  const DoubleDouble t = total(sums->q);
  // Probabilities in doubles nearly sum to 1. To first order in the excess, the error is 2^-80.
  const double p_excess = (s.high - 1) + s.low;
  const double q_excess = (t.high - 1) + t.low;
  if (method == Method::quick && std::abs(p_excess) + std::abs(q_excess) < 0x1p-45) {
    const double rest = (q_excess - (is_kl ? p_excess : 0)) + (sums->terms.high * p_excess);
    return Ball{DoubleDouble::sum(-sums->terms.high, rest - sums->terms.low), kQuickError};
  }
  const ElementaryTables& tables = ElementaryTables::get();
  const DoubleDouble mean = sums->terms / s;
  const double size = sums->magnitude / s.high;
  // Where one log leads by far, the log of a total is ln(1 + rest), which is off by less than
  // 2^-81 of itself from `log_remainder`, and by 2^-89.9 from the rest's own error.
  const auto is_confident = [](const WeightSum& sum) {
    return sum.tops == 1 && sum.rest.high < 0x1p-10;
  };
  if (is_confident(sums->q) && (!is_kl || is_confident(sums->p))) {
    const auto log_of_total = [&](const DoubleDouble& rest) {
      return rest + log_remainder(rest, tables);
    };
    const DoubleDouble own = is_kl ? sums->p.rest : DoubleDouble{};
    return Ball{log_of_total(sums->q.rest) - log_of_total(own) - mean,
                (2 * kLogRelativeError * (size + sums->q.rest.high + own.high)) + kDropped};
  }
  const DoubleDouble log_ratio = log(is_kl ? t / s : t, tables);
  const double fixed = method == Method::quick
                           ? kQuickError
                           : 1.01 * (sum_error(method, q) +
                                     (is_kl ? sum_error(method, p) + 0x1p-101 : 0) + kDropped);
  return Ball{log_ratio - mean,
              (2 * kLogRelativeError * (size + std::abs(log_ratio.high))) + fixed};
}

// For any c > 0, let d = c·v/w - 1, f(d) = d - ln(1 + d), and E be the mean under p. Then
// KL = E f(d) - f(E d), and with c near S/T the second term is tiny. Each f is off by 2^-71 of
// itself, and by less than 2^-96 more from d, the sums and S. E d is off by 2^-97·sqrt(E d²), which
// moves its f by less than 2^-95·E f(d). As KL >= 0, f(E d) <= E f(d). No d that is not 0 is below
// 2^-107, so only f(E d) can underflow, and then it is negligible. The total is below 2^-69.9·E
// f(d).
//
// That is all for weights, where c·v is exact. A weight from a log is off by 2^-90, and so each d
// by e < 2^-88.9. As |f'(d)| < 1.01·|d| and d² < 2.01·f(d), that moves each of the two terms by
// less than 1.5e·sqrt(E f(d)) + e². The entries that are left out add less than kDropped, since the
// precise sums have vouched for their logs.
std::optional<Ball> of_near_laws(const FloatRow& p, const FloatRow& q, const VectorTarget& target) {
  const Method method = for_totals(p, q);
  const auto totals = usable_sums({method, Integrand::log_q, p, q}, target);
  if (!totals || totals->is_infinite ||
      (method == Method::quick && totals->p.rest.high + totals->q.rest.high > kMostWeight / 2))
    return std::nullopt;
  const RowSums sums = target.sum_rows(
      {Method::near, {}, p, q, {}, {total(totals->p).high / total(totals->q).high, 0}});
  if (sums.is_out_of_range) return std::nullopt;
  const DoubleDouble mean = -(sums.terms / sums.p.rest);
  const double from_logs =
      method == Method::quick ? 0 : (0x1p-87 * std::sqrt(mean.high)) + 0x1p-175;
  return Ball{mean + log_remainder(sums.q.rest / sums.p.rest, ElementaryTables::get()),
              (0x1p-69 * mean.high) + from_logs};
}

// The terms add up to F(a, b) = 2·JS, whose derivative in a is ln(a/m). A probability is off by a
// relative e < 2^-88, from `exp`, its row's sum and the scaling, and that moves F by less than
// e·M + 8e². Each a/m is rounded by less than 2^-101, which moves JS by as much, since the weights
// add up to 1. With 2^-80 from `log`, F is off by less than 2^-79.9·M in all.
std::optional<Ball> of_mixture(const FloatRow& p, const FloatRow& q, const VectorTarget& target) {
  std::array<DoubleDouble, 2> scales;
  for (const std::size_t side : {0, 1}) {
    const FloatRow& row = side == 0 ? p : q;
    const auto sums = usable_sums({for_totals(row, row), Integrand::log_p, row, row}, target);
    if (!sums || sums->p.rest.high > kMostWeight / 2) return std::nullopt;
    scales.at(side) = DoubleDouble{1, 0} / total(sums->p);
  }
  const RowSums sums = target.sum_rows({Method::mixture, {}, p, q, scales[0], scales[1]});
  return Ball{sums.terms * DoubleDouble{0.5, 0}, (kLogRelativeError * sums.magnitude) + 0x1p-100};
}

std::optional<Ball> in_nats(Method method, Divergence kind, const FloatRow& p, const FloatRow& q,
                            const VectorTarget& target) {
  if ((kind == Divergence::js) != (method == Method::mixture)) return std::nullopt;
  if (method == Method::mixture) return of_mixture(p, q, target);
  if (method == Method::quick && for_totals(p, q) != method) return std::nullopt;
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
