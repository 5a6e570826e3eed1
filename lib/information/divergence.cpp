#include "lib/information/divergence.hpp"

namespace exactinfo {
namespace {

/// The mean of -E_p log q over the rows, less the entropy of p if `relative`.
Real mean_surprise(const Table& p, const Table& q, bool relative, Unit unit) {
  LogSum sum;
  for (std::size_t row = 0; row < p.rows(); ++row) {
    sum.over(p[row].sum * p.rows());
    // A row that is used as stored need not add up to its `sum`.
    Integer total;
    for (const auto& weight : p[row].weights) total += weight;
    const Masses masses{p[row].weights.data(), 1, total};
    if (!add_expected_log(sum, -1, masses, q[row])) return Real::infinity();
    if (relative) add_expected_log(sum, 1, masses, p[row]);
  }
  return {std::move(sum), unit};
}

}  // namespace

bool add_expected_log(LogSum& sum, int sign, const Masses& masses, const Row& row) {
  if (masses.total.is_zero()) return true;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (masses[i].is_zero()) continue;
    if (!row.is_positive(i)) return false;
    sum.add(sign, masses[i], row.weights[i]);
  }
  sum.add(-sign, masses.total, row.sum);
  return true;
}

void add_entropy(LogSum& sum, std::span<const Integer> masses) {
  Integer total;
  for (const auto& mass : masses) total += mass;
  const Row law{masses, total};
  add_expected_log(sum, -1, Masses::of(law), law);
}

Real mean_divergence(Divergence kind, const Table& p, const Table& q, Unit unit) {
  if (kind != Divergence::js)
    return mean_surprise(p, kind == Divergence::entropy ? p : q, kind == Divergence::kl, unit);
  Table mixture(p.rows(), p.columns());
  for (std::size_t row = 0; row < p.rows(); ++row) {
    for (std::size_t i = 0; i < p.columns(); ++i) {
      mixture.add(row, i, (p[row].weights[i] * q[row].sum) + (q[row].weights[i] * p[row].sum));
    }
    mixture.set_sum(row, 2 * p[row].sum * q[row].sum);
  }
  return Rational(1, 2) *
         (mean_surprise(p, mixture, true, unit) + mean_surprise(q, mixture, true, unit));
}

}  // namespace exactinfo
