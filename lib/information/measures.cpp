#include "lib/information/measures.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lib/base/cancellation.hpp"
#include "lib/number/balanced_sum.hpp"

namespace exactinfo {
namespace {

/// a[i] - b[i], times the product of the two sums.
Integer scaled_difference(const Row& a, const Row& b, std::size_t i) {
  return (a.weights[i] * b.sum) - (b.weights[i] * a.sum);
}

Rational total_variation(const Row& a, const Row& b) {
  Integer total;
  for (std::size_t i = 0; i < a.size(); ++i) total += abs(scaled_difference(a, b, i));
  return {total, a.sum * b.sum * 2};
}

Rational squared_distance(const Row& a, const Row& b) {
  Integer total;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const Integer difference = scaled_difference(a, b, i);
    total.add_product(difference, difference);
  }
  const Integer scale = a.sum * b.sum;
  return {total, scale * scale};
}

Rational squared_norm(const Row& row) {
  Integer total;
  for (const auto& weight : row.weights) total.add_product(weight, weight);
  return {total, row.sum * row.sum};
}

// In a sorted column of n entries, the k-th from 0 is the larger in k pairs and the smaller in
// n - 1 - k.
Rational variation_of_all_pairs(std::span<const Row> rows) {
  const auto count = std::ssize(rows);
  std::vector<Integer> numerators(rows.size());
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t y = 0; y < rows[0].size(); ++y) {
    heed_cancellation(10 * rows.size());
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
      return scaled_difference(rows[a], rows[b], y).sign() < 0;
    });
    for (std::int64_t k = 0; k < count; ++k)
      numerators[order[k]].add_product((2 * k) + 1 - count, rows[order[k]].weights[y]);
  }
  BalancedSum total;
  for (std::size_t i = 0; i < rows.size(); ++i) total.add({numerators[i], 2 * rows[i].sum});
  return total.value();
}

// Over all pairs, Σ (a - b)² = n·Σ a² - (Σ a)².
Rational squares_of_all_pairs(std::span<const Row> rows) {
  BalancedSum squares;
  for (const Row& row : rows) squares.add(squared_norm(row));
  Rational total = squares.value() * rows.size();
  for (std::size_t y = 0; y < rows[0].size(); ++y) {
    BalancedSum column;
    for (const Row& row : rows) column.add(row[y]);
    total -= pow(column.value(), 2);
  }
  return total;
}

// Rough error: the difference is off by at most 2·2^-52 + 2^-53, and is at most 1. Its square is
// off by twice that plus 2^-53, and the weighting adds 2^-53: at most 6·2^-52 in all.
void add_rough_variation(double a, std::span<const double> b, double weight,
                         std::span<double> out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] += weight / 2 * std::abs(a - b[i]);
}

void add_rough_square(double a, std::span<const double> b, double weight, std::span<double> out) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] += weight * ((a - b[i]) * (a - b[i]));
}

Rational one(const Row& /*row*/) { return 1; }

/// A support mask, the denominator in Elias' gamma code, and all numerators but the last.
Rational description_length(const Row& row) {
  Integer common;
  for (const auto& weight : row.weights) common = gcd(common, weight);
  const Integer denominator = row.sum / common;
  const std::size_t floor_log = denominator.bits() - 1;
  const std::size_t ceiling_log = (denominator - 1).bits();
  return row.size() + (2 * floor_log) + 1 + ((row.support() - 1) * ceiling_log);
}

}  // namespace

Measure measure(MeasureKind kind) {
  const PairTerm variation{total_variation, add_rough_variation, variation_of_all_pairs};
  switch (kind) {
    case MeasureKind::graph_tv:
      return {.decoder_edge = variation};
    case MeasureKind::graph_l2:
      return {.decoder_edge = {squared_distance, add_rough_square, squares_of_all_pairs}};
    case MeasureKind::router_tv:
      return {.router_edge = variation};
    case MeasureKind::modules:
      return {.distinct_row = one};
    case MeasureKind::mdl:
      return {.distinct_row = description_length};
    default:
      return {.row = squared_norm};
  }
}

}  // namespace exactinfo
