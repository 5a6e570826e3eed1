#pragma once

#include "lib/base/control.hpp"
#include "lib/prove/decoders/relaxation.hpp"
#include "verifiers/decoders/free_pairs.hpp"

namespace exactinfo {

/// A pair and dual points that leave about 2^-width_bits of an encoder's least loss in doubt.
PairEvidence search_pair(const PairClass& pairs, const Table& encoder, std::int64_t width_bits,
                         const Control& control);

/// Each variable at its value, for a relaxation without masses.
template <class T>
std::vector<MassRange<T>> fixed_ranges(const std::vector<Rational>& values) {
  std::vector<MassRange<T>> ranges;
  for (const Rational& value : values) ranges.push_back({Rough<T>::of(value), Rough<T>::of(value)});
  return ranges;
}

/// Whole weights that sum to 2^unit_bits and are near a law, with none 0 unless `may_vanish`.
template <class T>
std::vector<Integer> to_units(std::span<const T> law, bool may_vanish) {
  std::vector<Integer> weights;
  Integer left = shifted(1, Scalar<T>::unit_bits());
  for (const T& entry : law)
    left -= weights.emplace_back(std::max<Integer>(Scalar<T>::in_units(entry), may_vanish ? 0 : 1));
  *std::ranges::max_element(weights) += left;
  return weights;
}

}  // namespace exactinfo
