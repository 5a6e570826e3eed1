#include "lib/information/law.hpp"

#include <algorithm>

#include "lib/base/cancellation.hpp"
#include "lib/information/divergence.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {
namespace {

/// ln((e^a + e^b)/2), without leaving the log domain.
Enclosure log_of_mean(const Enclosure& a, const Enclosure& b, int bits) {
  return max(a, b) + log1p(exp(-abs(a - b))) - Enclosure::log_of(2, bits);
}

Enclosure enclose_js(const Law& p, const Law& q, int bits) {
  const std::array logs{p.logs(bits), q.logs(bits)};
  Enclosure sum;
  for (std::size_t i = 0; i < p.size(); ++i) {
    const std::array is_positive{p.is_positive(i), q.is_positive(i)};
    for (const std::size_t own : {0, 1}) {
      if (!is_positive.at(own)) continue;
      const Enclosure& value = logs.at(own)[i];
      sum +=
          exp(value) * (is_positive.at(1 - own) ? value - log_of_mean(logs[0][i], logs[1][i], bits)
                                                : Enclosure::log_of(2, bits));
    }
  }
  return sum * Enclosure::ratio(1, 2, bits);
}

/// In nats, for a value that is finite.
Enclosure enclose(Divergence kind, const Law& p, const Law& q, int bits) {
  if (kind == Divergence::js) return enclose_js(p, q, bits);
  const auto own = p.logs(bits);
  const auto other = kind == Divergence::entropy ? own : q.logs(bits);
  Enclosure sum;
  for (std::size_t i = 0; i < p.size(); ++i) {
    if (p.is_positive(i))
      sum += exp(own[i]) * (kind == Divergence::kl ? own[i] - other[i] : -other[i]);
  }
  return sum;
}

bool escapes_support(const Law& p, const Law& q) {
  for (std::size_t i = 0; i < p.size(); ++i) {
    if (p.is_positive(i) && !q.is_positive(i)) return true;
  }
  return false;
}

}  // namespace

Law::Law(const Row& row) : weights_(1, row.size()) { weights_.set_row(0, row.weights, row.sum); }

Law::Law(std::span<const Logit> logits, bool is_normalised)
    : weights_(1, logits.size()), is_normalised_(is_normalised) {
  const Rational shift = is_normalised ? **std::ranges::max_element(logits) : 0;
  for (std::size_t i = 0; i < logits.size(); ++i) {
    weights_.add(0, i, logits[i] ? 1 : 0);
    logits_.push_back(logits[i].value_or(shift) - shift);
  }
  if (!is_normalised) weights_.set_sum(0, 1);
  if (std::ranges::all_of(logits_, &Rational::is_zero)) logits_.clear();
}

std::vector<Enclosure> Law::logs(int bits) const {
  std::vector<Enclosure> result(size());
  Enclosure rest = Enclosure::of(0, bits);  // The weights but for one largest, which is 1.
  bool has_passed_largest = false;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!is_positive(i)) continue;
    heed_cancellation(bits / 4);
    result[i] = is_rational() ? Enclosure::log_of(weights_[0].weights[i], bits)
                              : Enclosure::of(logits_[i], bits);
    if (is_rational() || !is_normalised_) continue;
    if (has_passed_largest || !logits_[i].is_zero()) rest += exp(result[i]);
    has_passed_largest = has_passed_largest || logits_[i].is_zero();
  }
  if (!is_normalised_ || !weights_[0].exists()) return result;
  const Enclosure log_total =
      is_rational() ? log(Enclosure::of(weights_[0].sum, bits)) : log1p(rest);
  for (std::size_t i = 0; i < size(); ++i) {
    if (is_positive(i)) result[i] += -log_total;
  }
  return result;
}

LawEntries<Real> Law::entries() const {
  LawEntries<Real> result{std::vector<Real>(size()), std::vector<Real>(size()),
                          std::vector<bool>(size())};
  // The largest logit is 0, so its log is that of the total, negated.
  std::size_t top = 0;
  while (!is_positive(top) || (!is_rational() && !logits_[top].is_zero())) ++top;
  const Real shift = Real::computed([law = *this, top](int bits) { return law.logs(bits)[top]; });
  for (std::size_t i = 0; i < size(); ++i) {
    if (!is_positive(i)) continue;
    result.has_mass[i] = true;
    result.logs[i] = is_rational() ? log(weights_[0][i], Unit::nats) : logits_[i] + shift;
    result.probabilities[i] = is_rational() ? Real(weights_[0][i]) : exp(result.logs[i]);
  }
  return result;
}

std::vector<Law> laws_of(const ShapedTable& table, std::optional<std::size_t> only) {
  const std::size_t columns = table.table.columns();
  std::vector<Law> laws;
  for (std::size_t row = only.value_or(0); row < (only ? *only + 1 : table.table.rows()); ++row) {
    laws.push_back(
        table.logits.empty()
            ? Law(table.table[row])
            : Law(std::span(table.logits).subspan(row * columns, columns), table.is_normalised));
  }
  return laws;
}

Real divergence(Divergence kind, const Law& p, const Law& q, Unit unit) {
  return mean_divergence(kind, std::vector{p}, std::vector{q}, unit);
}

Real mean_divergence(Divergence kind, const Table& p, const Table& q, Unit unit) {
  if (kind == Divergence::entropy) return mean_entropy(p, unit);
  if (kind == Divergence::cross_entropy) return mean_cross_entropy(p, q, unit);
  return kind == Divergence::kl ? mean_kl(p, q, unit) : mean_js(p, q, unit);
}

Real mean_divergence(Divergence kind, std::vector<Law> p, std::vector<Law> q, Unit unit) {
  const Rational share(1, p.size());
  Real sum;
  std::vector<std::pair<Law, Law>> inexact;
  for (std::size_t row = 0; row < p.size(); ++row) {
    if (p[row].is_rational() && (kind == Divergence::entropy || q[row].is_rational())) {
      sum += mean_divergence(kind, p[row].weights(), q[row].weights(), unit);
    } else if ((kind == Divergence::kl || kind == Divergence::cross_entropy) &&
               escapes_support(p[row], q[row])) {
      return Real::infinity();
    } else if (kind < Divergence::kl || !(p[row] == q[row])) {
      inexact.emplace_back(std::move(p[row]), std::move(q[row]));
    }
  }
  if (!inexact.empty()) {
    sum += Real::computed([kind, unit, rows = std::move(inexact)](int bits) {
      Enclosure nats;
      for (const auto& [first, second] : rows) nats += enclose(kind, first, second, bits);
      return unit == Unit::nats ? nats : nats / Enclosure::log_of(2, bits);
    });
  }
  return scaled(share, sum);
}

}  // namespace exactinfo
