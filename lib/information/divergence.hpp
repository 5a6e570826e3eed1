#pragma once

// Entropies and divergences of rows, and the term that every formula here is built from.

#include <array>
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

enum class Divergence : std::uint8_t { entropy, cross_entropy, kl, js };
constexpr std::array<std::string_view, 4> kDivergenceNames{"H", "CE", "KL", "JS"};
constexpr std::string_view name(Divergence kind) {
  return kDivergenceNames.at(static_cast<std::size_t>(kind));
}

/// The mean over the rows of tables of one shape. The entropy is that of `p`.
Real mean_divergence(Divergence kind, const Table& p, const Table& q, Unit unit);
inline Real mean_entropy(const Table& p, Unit unit) {
  return mean_divergence(Divergence::entropy, p, p, unit);
}

}  // namespace exactinfo
