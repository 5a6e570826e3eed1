#pragma once

// The part of FreeRelaxation that turns its iterate into a dual point.

#include "lib/prove/decoders/relaxation.hpp"

namespace exactinfo {

template <class T>
bool FreeRelaxation<T>::has_clear_t(const std::vector<T>& entries) const {
  const auto is_clear = [&](const std::vector<T>& values, std::size_t length,
                            std::size_t first_sum) {
    using std::abs;
    const T scale = given_.lambda + entries[DualLayout::kOfMaxCost];
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!(values[i] > T(0x1p-48) * (abs(entries[first_sum + (i / length)]) + scale)))
        return false;
    }
    return true;
  };
  return is_clear(minorant_.decoder_t(), programme_.outputs, programme_.layout.decoder_sums) &&
         is_clear(minorant_.router_t(), programme_.labels, programme_.layout.router_sums);
}

/// All of the dual point but the weights for the distance and the multipliers of row sums.
template <class T>
std::vector<T> FreeRelaxation<T>::multipliers() const {
  const DualLayout& at = programme_.layout;
  std::vector<T> entries(at.size, T(0));
  entries[DualLayout::kOfDistance] = of_distance_.dual;
  if (can_cap_bind_) entries[DualLayout::kOfMaxCost] = of_max_cost_.dual;
  for (std::size_t i = 0; i < unknowns_.of_share.size(); ++i)
    entries[at.shares + i] = equalities_[unknowns_.of_share[i]];
  for (std::size_t i = 0; i < absolutes_.size(); ++i)
    entries[at.router_edges + i] = absolutes_[i].multiplier();
  for (std::size_t entry = 0; entry < at.transfers - at.tangent; ++entry)
    entries[at.tangent + entry] = decoder(entry);
  // At the later sites of a shared decoder, tau is 0.
  const T norm_slope = T(2) * (given_.lambda + of_max_cost_.dual) * given_.norm;
  for (std::size_t i = 0; i < at.size - at.transfers; ++i) {
    const std::size_t entry = unknowns_.decoder_laws + i;
    entries[at.transfers + i] = logs_[entry].pair.dual - (norm_slope * decoder(entry));
  }
  return entries;
}

/// The iterate's own multiplier of each row, raised where rounding would leave some t too small.
template <class T>
void FreeRelaxation<T>::add_row_sums(std::vector<T>& entries) {
  const DualLayout& at = programme_.layout;
  minorant_.take_cost(entries);
  using std::abs;
  const T rounding = T(8) * Rough<T>::of(Rational::power_of_two(-Scalar<T>::bits()));
  const T norm_slope = T(2) * (given_.lambda + of_max_cost_.dual) * given_.norm;
  const auto fit = [&](const std::vector<T>& slopes, std::size_t first_term, std::size_t length,
                       std::size_t first_sum) {
    for (std::size_t row = 0; row < slopes.size() / length; ++row) {
      T mean(0);
      T least = -slopes[row * length];
      for (std::size_t i = row * length; i < (row + 1) * length; ++i) {
        const Pair& pair = logs_[first_term + i].pair;
        mean += pair.primal * (pair.dual - slopes[i]);
        const T clear = rounding * (abs(slopes[i]) + norm_slope);
        least = std::max(least, std::max(pair.dual * T(0.75), clear) - slopes[i]);
      }
      entries[first_sum + row] = std::max(mean, least);
    }
  };
  fit(minorant_.decoder_t(), 0, programme_.outputs, at.decoder_sums);
  fit(minorant_.router_t(), minorant_.decoder_t().size(), programme_.labels, at.router_sums);
}

}  // namespace exactinfo
