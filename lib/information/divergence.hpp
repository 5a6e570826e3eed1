#pragma once

// Entropies and divergences of rows, and the term that every formula here is built from.

#include "lib/model/table.hpp"
#include "lib/number/real.hpp"

namespace exactinfo {

/// Numerators of probabilities, `stride` apart, and their total.
struct Masses {
  const Integer* first;
  std::size_t stride;
  const Integer& total;

  static Masses of(const Row& row) { return {row.weights.data(), 1, row.sum}; }
  const Integer& operator[](std::size_t i) const { return first[i * stride]; }
};

/// Adds sign·Σ masses[i]·log(row[i]) to `sum`. Returns false, and leaves `sum` meaningless, if a
/// positive mass meets a zero entry.
bool add_expected_log(LogSum& sum, int sign, const Masses& masses, const Row& row);

/// Adds -Σ m·log(m/total) over the masses.
void add_entropy(LogSum& sum, std::span<const Integer> masses);

/// Each is the mean over the rows of tables of one shape.
Real mean_entropy(const Table& p, Unit unit);
Real mean_cross_entropy(const Table& p, const Table& q, Unit unit);
Real mean_kl(const Table& p, const Table& q, Unit unit);
Real mean_js(const Table& p, const Table& q, Unit unit);

}  // namespace exactinfo
