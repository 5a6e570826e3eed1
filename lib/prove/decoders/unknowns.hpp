#pragma once

#include "verifiers/decoders/programme.hpp"

namespace exactinfo {

/// The unknowns of the Newton system of a relaxation, in an order that keeps its factor sparse. A
/// multiplier comes after the variables of its constraint, so that no pivot is zero.
struct Unknowns {
  /// Unless `has_masses`, the encoder is fixed, and has neither variables nor constraints.
  Unknowns(const FreeProgramme& programme, bool has_masses);

  /// The entries of the decoder, once if it is shared, and then those of a free router.
  std::size_t decoder_law(std::size_t entry) const { return entry % decoder_laws; }

  std::size_t decoder_laws;
  std::vector<std::size_t> of_law;
  std::vector<std::size_t> of_row_sum;  ///< By law: the multiplier of its row.
  std::vector<std::size_t> of_mass;     ///< By variable of a box.
  std::vector<std::size_t> of_cell_sum;
  std::vector<std::size_t> of_share;    ///< By site and label: kappa.
  std::vector<std::size_t> of_stratum;  ///< By stratum and label: for the distance's curvature.
  std::size_t of_distance;
  std::size_t of_max_cost;
  std::size_t count = 0;
};

}  // namespace exactinfo
