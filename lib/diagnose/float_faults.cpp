#include "lib/diagnose/float_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace exactinfo {
namespace {

/// The natural logs of a row's entries.
using Logs = std::vector<double>;
using Rows = std::vector<Logs>;

/// How many roundings of its summands a recomputation may be from the result.
constexpr double kRoundings = 4;
/// Summands this many times their sum are said to cancel.
constexpr double kCancels = 8;

struct Sum {
  double value = 0;
  double summands = 0;  ///< The size of what was added, which sets the rounding error.

  Sum times(double factor) const { return {value * factor, summands * std::abs(factor)}; }
};

Rows logs_of(const std::vector<Law>& laws) {
  Rows rows;
  for (const auto& law : laws) {
    Logs& row = rows.emplace_back();
    for (const auto& value : law.logs(next_precision(kFastBits)))
      row.push_back(law.is_positive(row.size()) ? value.estimate() : -INFINITY);
  }
  return rows;
}

template <class Change>
Rows changed(Rows rows, Change change) {
  for (auto& row : rows) std::ranges::transform(row, row.begin(), change);
  return rows;
}

Rows normalised(Rows rows) {
  for (auto& row : rows) {
    double total = 0;
    for (const double value : row) total += std::exp(value);
    for (double& value : row) value -= std::log(total);
  }
  return rows;
}

class Detective {
 public:
  explicit Detective(const Mismatch& mismatch)
      : mismatch_(mismatch),
        format_(format_of(mismatch.type)),
        epsilon_(epsilon(mismatch.type)),
        per_nat_(mismatch.unit == Unit::bits ? std::numbers::log2e : 1),
        p_(logs_of(mismatch.p)),
        q_(logs_of(mismatch.q)),
        truth_{mismatch.truth,
               mismatch.kind ? recompute(p_, q_).summands : std::abs(mismatch.truth)} {}

  std::optional<Cause> run() const {
    if (!std::isfinite(mismatch_.got)) return fault_of_range();
    // Rounding alone may explain the result, and would then let any other guess pass as well.
    if (mismatch_.kind && reproduces(truth_)) {
      if (truth_.summands < kCancels * truth_.value) return std::nullopt;
      return cause(
          CauseKind::cancellation,
          "the truth is far smaller than its summands, and their rounding explains the error");
    }
    if (auto found = fault_of_scale()) return found;
    return mismatch_.kind ? fault_of_arguments() : std::nullopt;
  }

 private:
  static Cause cause(CauseKind kind, std::string sentence) {
    return {kind, std::move(sentence), std::nullopt, ""};
  }

  bool reproduces(const Sum& sum) const {
    return std::isfinite(sum.value) &&
           std::abs(mismatch_.got - sum.value) <= kRoundings * epsilon_ * sum.summands;
  }

  Sum recompute(const Rows& p, const Rows& q) const {
    Sum sum;
    const auto add = [&](double weight, double own, double other) {
      if (std::isinf(own)) return;
      const double kept = *mismatch_.kind >= Divergence::kl ? own : 0;
      sum.value += weight * std::exp(own) * (kept - other);
      sum.summands += weight * std::exp(own) * (1 + std::abs(kept) + std::abs(other));
    };
    for (std::size_t row = 0; row < p.size(); ++row) {
      for (std::size_t i = 0; i < p[row].size(); ++i) {
        const double own = p[row][i];
        const double other = mismatch_.kind == Divergence::entropy ? own : q[row][i];
        if (mismatch_.kind != Divergence::js) {
          add(1, own, other);
          continue;
        }
        const double middle =
            std::max(own, other) + std::log1p(std::exp(-std::abs(own - other))) - std::numbers::ln2;
        add(0.5, own, middle);
        add(0.5, other, middle);
      }
    }
    return sum.times(per_nat_ / static_cast<double>(p.size()));
  }

  std::optional<Cause> fault_of_range() const {
    const double vanishes = (format_.least_exponent - format_.digits) * std::numbers::ln2;
    bool has_zero = false;
    bool has_underflow = false;
    for (std::size_t row = 0; row < p_.size(); ++row) {
      for (std::size_t i = 0; i < p_[row].size(); ++i) {
        has_zero = has_zero || p_[row][i] < vanishes;
        has_underflow = has_underflow || (p_[row][i] >= vanishes && q_[row][i] < vanishes);
      }
    }
    if (std::isnan(mismatch_.got) && has_zero)
      return cause(CauseKind::zero_times_infinity,
                   "a probability of 0 meets a log of -inf; that term should count as 0");
    if (mismatch_.got > 0 && has_underflow)
      return cause(CauseKind::underflow,
                   fmt::format("an entry of the second law is 0 in {}; stay with its log",
                               name(mismatch_.type)));
    return std::nullopt;
  }

  std::optional<Cause> fault_of_scale() const {
    const bool is_in_bits = mismatch_.unit == Unit::bits;
    if (reproduces(truth_.times(is_in_bits ? std::numbers::ln2 : std::numbers::log2e)))
      return cause(CauseKind::wrong_unit, is_in_bits ? "the result is in nats, not bits"
                                                     : "the result is in bits, not nats");
    if (!mismatch_.kind) return std::nullopt;
    const auto classes = static_cast<double>(p_[0].size());
    const auto rows = static_cast<double>(p_.size());
    if (reproduces(truth_.times(1 / classes)))
      return cause(CauseKind::mean_over_classes,
                   fmt::format("the result is the truth divided by the {} classes", classes));
    if (reproduces(truth_.times(rows)))
      return cause(CauseKind::sum_over_rows,
                   fmt::format("the result is the sum over the {} rows, not their mean", rows));
    const double log_classes = per_nat_ * std::log(classes);
    if (reproduces({truth_.value - log_classes, truth_.summands + log_classes}))
      return cause(CauseKind::dropped_log_k,
                   fmt::format("the result is the truth less log({})", classes));
    return std::nullopt;
  }

  std::optional<Cause> fault_of_arguments() const {
    if (reproduces(recompute(q_, p_)))
      return cause(CauseKind::swapped_arguments,
                   "the result is that of the two laws in the other order");
    const auto plain = [](double value) { return std::exp(value); };
    const Rows soft_p = normalised(changed(p_, plain));
    const Rows soft_q = normalised(changed(q_, plain));
    if (reproduces(recompute(p_, changed(q_, plain))) || reproduces(recompute(p_, soft_q)) ||
        reproduces(recompute(soft_p, soft_q)))
      return cause(CauseKind::probabilities_for_logs,
                   "probabilities were passed where logs or logits were expected");
    std::vector<double> floors{epsilon_, 0x1p-23, 0x1p-52};
    for (int exponent = 2; exponent <= 45; ++exponent) floors.push_back(std::pow(10, -exponent));
    for (const double floor : floors) {
      const auto clip = [&](double value) { return std::max(value, std::log(floor)); };
      const auto add = [&](double value) { return std::log(std::exp(value) + floor); };
      if (reproduces(recompute(p_, changed(q_, clip))) ||
          reproduces(recompute(changed(p_, clip), changed(q_, clip))) ||
          reproduces(recompute(p_, changed(q_, add))))
        return cause(CauseKind::epsilon_clip,
                     fmt::format("small probabilities were raised to {:.3g}", floor));
    }
    return std::nullopt;
  }

  const Mismatch& mismatch_;
  FloatFormat format_;
  double epsilon_;
  double per_nat_;
  Rows p_;
  Rows q_;
  Sum truth_;
};

}  // namespace

std::optional<Cause> likely_fault(const Mismatch& mismatch) { return Detective(mismatch).run(); }

}  // namespace exactinfo
