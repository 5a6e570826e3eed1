#include "lib/information/law.hpp"

#include <algorithm>

#include "lib/base/cancellation.hpp"
#include "lib/information/divergence.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/log_domain.hpp"

namespace exactinfo {
namespace {

/// In nats, for a value that is finite.
Enclosure enclose(Divergence kind, const Law& p, const Law& q, int bits) {
  const auto own = p.logs(bits);
  const auto other = kind == Divergence::entropy ? own : q.logs(bits);
  const Enclosure log_2 = Enclosure::log_of(2, bits);
  Enclosure sum;
  for (std::size_t i = 0; i < p.size(); ++i) {
    if (kind != Divergence::js) {
      if (p.is_positive(i))
        sum += exp(own[i]) * (kind == Divergence::kl ? own[i] - other[i] : -other[i]);
    } else if (p.is_positive(i) && q.is_positive(i)) {
      const Enclosure of_mixture = log_sum_exp(std::array{own[i], other[i]}, bits) - log_2;
      sum += (exp(own[i]) * (own[i] - of_mixture)) + (exp(other[i]) * (other[i] - of_mixture));
    } else if (p.is_positive(i) || q.is_positive(i)) {
      sum += exp(p.is_positive(i) ? own[i] : other[i]) * log_2;
    }
  }
  return kind == Divergence::js ? sum * Enclosure::ratio(1, 2, bits) : sum;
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
  std::vector<Enclosure> terms;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!is_positive(i)) continue;
    heed_cancellation(bits / 4);
    result[i] = is_rational() ? Enclosure::log_of(weights_[0].weights[i], bits)
                              : Enclosure::of(logits_[i], bits);
    if (!is_rational()) terms.push_back(result[i]);
  }
  if (!is_normalised_ || !weights_[0].exists()) return result;
  const Enclosure log_total =
      is_rational() ? log(Enclosure::of(weights_[0].sum, bits)) : log_sum_exp(terms, bits);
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
  const LogitRows* logits = table.logits();
  std::vector<Law> laws;
  for (std::size_t row = only.value_or(0); row < (only ? *only + 1 : table.rows()); ++row) {
    if (logits == nullptr) {
      laws.emplace_back(table.weights()[row]);
    } else {
      laws.emplace_back(std::span(logits->entries).subspan(row * logits->columns, logits->columns),
                        table.is_normalised);
    }
  }
  return laws;
}

Real divergence(Divergence kind, const Law& p, const Law& q, Unit unit) {
  return mean_divergence(kind, std::vector{p}, std::vector{q}, unit);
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
      return in_unit(nats, unit, bits);
    });
  }
  return scaled(share, sum);
}

}  // namespace exactinfo
