#include "lib/measure/measures.hpp"

#include <cmath>

namespace exactinfo {
namespace {

/// a[i] - b[i], times the product of the two sums.
Integer scaled_difference(const Row& a, const Row& b, std::size_t i) {
  return (a.weights[i] * b.sum) - (b.weights[i] * a.sum);
}

// Rough error: the difference is off by at most 2·2^-52 + 2^-53, and is at most 1. Its square is
// off by twice that plus 2^-53, and the weighting adds 2^-53: at most 6·2^-52 in all.
constexpr PairTerm kTotalVariation{
    [](const Row& a, const Row& b) {
      Integer total;
      for (std::size_t i = 0; i < a.size(); ++i) total += abs(scaled_difference(a, b, i));
      return Rational(total, a.sum * b.sum * 2);
    },
    [](double a, std::span<const double> b, double weight, std::span<double> out) {
      for (std::size_t i = 0; i < out.size(); ++i) out[i] += weight / 2 * std::abs(a - b[i]);
    }};

constexpr PairTerm kSquaredDistance{
    [](const Row& a, const Row& b) {
      Integer total;
      for (std::size_t i = 0; i < a.size(); ++i) {
        const Integer difference = scaled_difference(a, b, i);
        total.add_product(difference, difference);
      }
      const Integer scale = a.sum * b.sum;
      return Rational(total, scale * scale);
    },
    [](double a, std::span<const double> b, double weight, std::span<double> out) {
      for (std::size_t i = 0; i < out.size(); ++i) out[i] += weight * ((a - b[i]) * (a - b[i]));
    }};

Rational one(const Row& /*row*/) { return 1; }

Rational squared_norm(const Row& row) {
  Integer total;
  for (const auto& weight : row.weights) total.add_product(weight, weight);
  return {total, row.sum * row.sum};
}

/// A support mask, the denominator in Elias' gamma code, and all numerators but the last.
Rational code_length(const Row& row, const Integer& denominator) {
  const std::size_t floor_log = denominator.bits() - 1;
  const std::size_t ceiling_log = (denominator - 1).bits();
  return row.size() + (2 * floor_log) + 1 + ((row.support() - 1) * ceiling_log);
}

Rational description_length(const Row& row) {
  Integer common;
  for (const auto& weight : row.weights) common = gcd(common, weight);
  return code_length(row, row.sum / common);
}

constexpr std::array<Measure, kMeasureNames.size()> kMeasures{{
    {.definition = "the sum over edges and labels, where both decoder rows exist, of the edge's "
                   "weight times the total variation distance between the rows",
     .decoder_edge = &kTotalVariation},
    {.definition = "as graph-tv, with the squared Euclidean distance",
     .decoder_edge = &kSquaredDistance},
    {.definition = "the sum over edges between live inputs of the edge's weight times the total "
                   "variation distance between the router's rows",
     .router_edge = &kTotalVariation},
    {.definition = "the sum over labels of the number of distinct decoder rows",
     .distinct_row = one,
     .row_ceiling = one},
    {.definition = "the sum over labels and their distinct rows of |Y| + 2*floor(log2 D) + 1 + "
                   "(s-1)*ceil(log2 D), for a row with least denominator D and s non-zero entries",
     .distinct_row = description_length,
     .row_ceiling = [](const Row& row) { return code_length(row, row.sum); }},
    {.definition = "the sum of the squares of all decoder entries",
     .row = squared_norm,
     .row_ceiling = one},
}};

}  // namespace

const Measure& measure(MeasureKind kind) { return kMeasures.at(static_cast<std::size_t>(kind)); }

}  // namespace exactinfo
